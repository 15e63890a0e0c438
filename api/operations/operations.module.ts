import { Module } from '@nestjs/common';
import { HealthController } from './health.controller.js';
import { Housekeeping } from './housekeeping.js';

@Module({ controllers: [HealthController], providers: [Housekeeping] })
export class OperationsModule {}
