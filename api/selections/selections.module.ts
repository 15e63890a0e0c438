import { Module } from '@nestjs/common';
import { HeldOutModule } from '../held-out/held-out.module.js';
import { SentencesModule } from '../sentences/sentences.module.js';
import { SeedsController } from './seeds.controller.js';
import { SelectionsController } from './selections.controller.js';
import { Selections } from './selections.js';

@Module({
  imports: [HeldOutModule, SentencesModule],
  controllers: [SeedsController, SelectionsController],
  providers: [Selections],
})
export class SelectionsModule {}
