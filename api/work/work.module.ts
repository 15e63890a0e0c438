import { Module } from '@nestjs/common';
import { SentencesModule } from '../sentences/sentences.module.js';
import { TranslationsModule } from '../translations/translations.module.js';
import { Leases } from './leases.js';
import { Skips } from './skips.js';
import { Submissions } from './submissions.js';
import { WorkController } from './work.controller.js';

@Module({
  imports: [SentencesModule, TranslationsModule],
  controllers: [WorkController],
  providers: [Leases, Submissions, Skips],
  exports: [Leases, Submissions],
})
export class WorkModule {}
