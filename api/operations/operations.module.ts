import { Module } from '@nestjs/common';
import { TranslationsModule } from '../translations/translations.module.js';
import { OperationsController } from './operations.controller.js';
import { Housekeeping } from './housekeeping.js';
import { Metrics } from './metrics.js';

@Module({
  imports: [TranslationsModule],
  controllers: [OperationsController],
  providers: [Housekeeping, Metrics],
})
export class OperationsModule {}
