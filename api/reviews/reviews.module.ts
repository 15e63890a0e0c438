import { Module } from '@nestjs/common';
import { TranslationsModule } from '../translations/translations.module.js';
import { ReviewQueue } from './review-queue.js';
import { ReviewsController } from './reviews.controller.js';
import { Votes } from './votes.js';

@Module({ imports: [TranslationsModule], controllers: [ReviewsController], providers: [ReviewQueue, Votes] })
export class ReviewsModule {}
