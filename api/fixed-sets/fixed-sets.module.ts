import { Module } from '@nestjs/common';
import { SentencesModule } from '../sentences/sentences.module.js';
import { TranslationsModule } from '../translations/translations.module.js';
import { FixedSetsController } from './fixed-sets.controller.js';

@Module({ imports: [SentencesModule, TranslationsModule], controllers: [FixedSetsController] })
export class FixedSetsModule {}
