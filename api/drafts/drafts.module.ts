import { Module } from '@nestjs/common';
import { HeldOutModule } from '../held-out/held-out.module.js';
import { DraftJob } from './draft-job.js';
import { DraftsController } from './drafts.controller.js';

@Module({ imports: [HeldOutModule], controllers: [DraftsController], providers: [DraftJob] })
export class DraftsModule {}
