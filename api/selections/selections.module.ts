import { Module } from '@nestjs/common';
import { SentencesModule } from '../sentences/sentences.module.js';
import { SeedsController } from './seeds.controller.js';
import { SelectionJob } from './selection-job.js';
import { SelectionsController } from './selections.controller.js';

@Module({
  imports: [SentencesModule],
  controllers: [SeedsController, SelectionsController],
  providers: [SelectionJob],
})
export class SelectionsModule {}
