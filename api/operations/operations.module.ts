import { Module } from '@nestjs/common';
import { OperationsController } from './operations.controller.js';
import { Housekeeping } from './housekeeping.js';
import { Metrics } from './metrics.js';

@Module({ controllers: [OperationsController], providers: [Housekeeping, Metrics] })
export class OperationsModule {}
