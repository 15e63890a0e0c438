import { Controller } from '@nestjs/common';
import { downloadRelease, listReleases, startRelease } from '../../contract/index.js';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { FileStore } from '../files/file-store.js';
import { FileRow } from '../files/file.entities.js';
import { ApiError } from '../http/api-error.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { JOB_COLUMN } from '../jobs/job-json.js';
import { JobQueue } from '../jobs/job-queue.js';
import { RELEASE_JOB } from './release-job.js';
import { ReleaseRow } from './release.entities.js';

@Controller()
export class ReleasesController {
  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly files: FileStore,
    private readonly log: ActionLog,
  ) {}

  @Serves(startRelease)
  start({
    member,
    params: { campaignId },
    body: settings,
  }: Call<typeof startRelease>): Reply<typeof startRelease> {
    return this.db.transaction(async () => {
      const job = await this.queue.enqueue(campaignId, RELEASE_JOB, { isExclusive: true });
      await this.log.record(member, 'release.start', settings);
      return { ...(await this.db.insert(ReleaseRow, { campaignId, jobId: job.id, settings })), job };
    });
  }

  @Serves(listReleases)
  list({ params }: Call<typeof listReleases>): Reply<typeof listReleases> {
    return this.db.rows(
      sql`SELECT *, ${JOB_COLUMN} FROM release WHERE campaign_id = ${params.campaignId} ORDER BY id DESC`,
    );
  }

  @Serves(downloadRelease)
  async download({
    params: { campaignId, releaseId },
  }: Call<typeof downloadRelease>): Reply<typeof downloadRelease> {
    const { archiveId } = await this.db.get(ReleaseRow, { id: releaseId, campaignId });
    if (!archiveId) throw new ApiError('not-ready', 'This release is not complete.');
    return this.files.download(await this.db.get(FileRow, { id: archiveId }));
  }
}
