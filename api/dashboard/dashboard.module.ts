import { Module } from '@nestjs/common';
import { LanguagesModule } from '../languages/languages.module.js';
import { DashboardController } from './dashboard.controller.js';

@Module({ imports: [LanguagesModule], controllers: [DashboardController] })
export class DashboardModule {}
