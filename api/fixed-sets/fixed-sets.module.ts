import { Module } from '@nestjs/common';
import { SentencesModule } from '../sentences/sentences.module.js';
import { FixedSetsController } from './fixed-sets.controller.js';

@Module({ imports: [SentencesModule], controllers: [FixedSetsController] })
export class FixedSetsModule {}
