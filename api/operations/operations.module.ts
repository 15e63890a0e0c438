import { Module } from '@nestjs/common';
import { OperationsController } from './operations.controller.js';
import { Housekeeping } from './housekeeping.js';

@Module({ controllers: [OperationsController], providers: [Housekeeping] })
export class OperationsModule {}
