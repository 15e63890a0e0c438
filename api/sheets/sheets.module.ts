import { Module } from '@nestjs/common';
import { TranslationsModule } from '../translations/translations.module.js';
import { WorkModule } from '../work/work.module.js';
import { SheetsController } from './sheets.controller.js';

@Module({ imports: [TranslationsModule, WorkModule], controllers: [SheetsController] })
export class SheetsModule {}
