import { Module } from '@nestjs/common';
import { RecentFigures } from '../campaigns/recent-figures.js';
import { LanguagesModule } from '../languages/languages.module.js';
import { DashboardController } from './dashboard.controller.js';

@Module({ imports: [LanguagesModule], controllers: [DashboardController], providers: [RecentFigures] })
export class DashboardModule {}
