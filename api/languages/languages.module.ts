import { Module } from '@nestjs/common';
import { TranslationsModule } from '../translations/translations.module.js';
import { LanguagesController } from './languages.controller.js';
import { Languages } from './languages.js';

@Module({
  imports: [TranslationsModule],
  controllers: [LanguagesController],
  providers: [Languages],
  exports: [Languages],
})
export class LanguagesModule {}
