import { type DynamicModule, Module } from '@nestjs/common';
import { ActionLog } from './actions/action-log.js';
import { ActionsController } from './actions/actions.controller.js';
import { CONFIG, type Config } from './config.js';
import { Database } from './database/database.js';
import { FileStore } from './files/file-store.js';
import { UploadsController } from './files/uploads.controller.js';
import { JobQueue } from './jobs/job-queue.js';
import { JobRunner } from './jobs/job-runner.js';
import { JobsController } from './jobs/jobs.controller.js';

/** What every feature may use without importing it: settings, the database, the action log, files and jobs. */
@Module({ controllers: [ActionsController, UploadsController, JobsController] })
export class CoreModule {
  static using(config: Config, db: Database): DynamicModule {
    const providers = [
      { provide: CONFIG, useValue: config },
      { provide: Database, useValue: db },
      ActionLog,
      FileStore,
      JobQueue,
      JobRunner,
    ];
    return { module: CoreModule, global: true, providers, exports: providers };
  }
}
