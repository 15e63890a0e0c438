import { Module } from '@nestjs/common';
import { ReleaseJob } from './release-job.js';
import { ReleasesController } from './releases.controller.js';

@Module({ controllers: [ReleasesController], providers: [ReleaseJob] })
export class ReleasesModule {}
