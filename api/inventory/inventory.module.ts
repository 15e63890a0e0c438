import { Module } from '@nestjs/common';
import { TranslationsModule } from '../translations/translations.module.js';
import { BulkFixes } from './bulk-fixes.js';
import { InventoryController } from './inventory.controller.js';

@Module({ imports: [TranslationsModule], controllers: [InventoryController], providers: [BulkFixes] })
export class InventoryModule {}
