import { Controller } from '@nestjs/common';
import { listSelections, startSelection } from '../../contract/index.js';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { JOB_COLUMN } from '../jobs/job-json.js';
import { JobQueue } from '../jobs/job-queue.js';
import { SELECTION_JOB } from './selection-job.js';
import { SeedCorpusRow, SelectionRow } from './selection.entities.js';

@Controller()
export class SelectionsController {
  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly log: ActionLog,
  ) {}

  @Serves(startSelection)
  start({
    member,
    params: { campaignId },
    body: { seedId, ...settings },
  }: Call<typeof startSelection>): Reply<typeof startSelection> {
    return this.db.transaction(async () => {
      await this.db.get(SeedCorpusRow, { id: seedId, campaignId });
      const job = await this.queue.enqueue(campaignId, SELECTION_JOB, { isExclusive: true });
      await this.log.record(member, 'selection.start', settings);
      return {
        ...(await this.db.insert(SelectionRow, { campaignId, seedId, jobId: job.id, settings })),
        job,
      };
    });
  }

  @Serves(listSelections)
  list({ params }: Call<typeof listSelections>): Reply<typeof listSelections> {
    return this.db.rows(
      sql`SELECT *, ${JOB_COLUMN} FROM selection WHERE campaign_id = ${params.campaignId} ORDER BY id DESC`,
    );
  }
}
