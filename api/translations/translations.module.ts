import { Module } from '@nestjs/common';
import { Tallies } from './tallies.js';
import { Needs } from './needs.js';
import { Recounts } from './recounts.js';
import { Revisions } from './revisions.js';
import { TranslationViews } from './translation-views.js';
import { TranslationsController } from './translations.controller.js';

@Module({
  controllers: [TranslationsController],
  providers: [TranslationViews, Revisions, Tallies, Needs, Recounts],
  exports: [TranslationViews, Revisions, Tallies, Needs, Recounts],
})
export class TranslationsModule {}
