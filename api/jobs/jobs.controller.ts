import { Controller } from '@nestjs/common';
import { cancelJob, getJob } from '../../contract/index.js';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { JobRow } from './job.entities.js';

@Controller()
export class JobsController {
  constructor(
    private readonly db: Database,
    private readonly log: ActionLog,
  ) {}

  @Serves(getJob)
  get({ params }: Call<typeof getJob>): Reply<typeof getJob> {
    return this.db.get(JobRow, { id: params.jobId, campaignId: params.campaignId });
  }

  @Serves(cancelJob)
  cancel({ member, params: { jobId, campaignId } }: Call<typeof cancelJob>): Reply<typeof cancelJob> {
    return this.db.transaction(async () => {
      const cancelled = await this.db.row<JobRow>(sql`
        UPDATE job SET state = 'cancelled' WHERE id = ${jobId} AND campaign_id = ${campaignId} AND state IN ('queued', 'running') AND NOT is_writing
        RETURNING *`);
      if (cancelled) await this.log.record(member, 'job.cancel', { kind: cancelled.kind });
      return cancelled ?? this.db.get(JobRow, { id: jobId, campaignId });
    });
  }
}
