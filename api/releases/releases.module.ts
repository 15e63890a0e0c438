import { Module } from '@nestjs/common';
import { HeldOutModule } from '../held-out/held-out.module.js';
import { TranslationsModule } from '../translations/translations.module.js';
import { Credits } from './credits.js';
import { ReleaseArchive } from './release-archive.js';
import { ReleaseJob } from './release-job.js';
import { ReleasesController } from './releases.controller.js';

@Module({
  imports: [HeldOutModule, TranslationsModule],
  controllers: [ReleasesController],
  providers: [ReleaseJob, ReleaseArchive, Credits],
})
export class ReleasesModule {}
