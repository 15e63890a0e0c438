import { Module } from '@nestjs/common';
import { TranslationsModule } from '../translations/translations.module.js';
import { SentencesController } from './sentences.controller.js';
import { Sentences } from './sentences.js';

@Module({
  imports: [TranslationsModule],
  controllers: [SentencesController],
  providers: [Sentences],
  exports: [Sentences],
})
export class SentencesModule {}
