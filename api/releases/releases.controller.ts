import { Controller } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import {
  downloadPublicRelease,
  downloadRelease,
  listPublicReleases,
  listReleases,
  setReleaseState,
  startRelease,
} from '../../contract/index.js';
import { ActionLog } from '../actions/action-log.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { FileStore } from '../files/file-store.js';
import { SPLITS_LANE } from '../held-out/held-out.js';
import { ApiError } from '../http/api-error.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { JOB_COLUMN } from '../jobs/job-json.js';
import { JobQueue } from '../jobs/job-queue.js';
import { ReleaseArchive } from './release-archive.js';
import { RELEASE_JOB } from './release-job.js';
import { ReleaseRow, TestSetRow } from './release.entities.js';

@Controller()
export class ReleasesController {
  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly files: FileStore,
    private readonly archive: ReleaseArchive,
    private readonly log: ActionLog,
  ) {}

  @Serves(startRelease)
  start({ member, params: { campaignId }, body }: Call<typeof startRelease>): Reply<typeof startRelease> {
    return this.db.transaction(async () => {
      await this.files.uploads(campaignId, body.machineUploadIds);
      const previous = await this.db
        .table(ReleaseRow)
        .findOne({ where: { campaignId, number: MoreThan(0) }, order: { number: 'DESC' } });
      const settings = { ...body, hideTest: body.hideTest ?? previous?.settings.hideTest ?? false };
      const job = await this.queue.enqueue(campaignId, RELEASE_JOB, { lane: SPLITS_LANE });
      const { test, val, includeUnverified, hideTest } = settings;
      await this.log.record(member, 'release.start', { test, val, includeUnverified, hideTest });
      return {
        ...(await this.db.insert(ReleaseRow, { campaignId, jobId: job.id, settings })),
        job,
        wasPublished: false,
      };
    });
  }

  @Serves(listReleases)
  list({ params }: Call<typeof listReleases>): Reply<typeof listReleases> {
    return this.db.rows(
      sql`SELECT *, ${JOB_COLUMN}, EXISTS (
        SELECT FROM action a WHERE a.campaign_id = release.campaign_id AND a.action = 'release.state'
          AND a.detail @> jsonb_build_object('release', release.number, 'state', 'published')) AS was_published
      FROM release WHERE campaign_id = ${params.campaignId} ORDER BY id DESC`,
    );
  }

  @Serves(downloadRelease)
  async download({
    params: { campaignId, releaseId },
    query,
  }: Call<typeof downloadRelease>): Reply<typeof downloadRelease> {
    return this.archive.download(await this.db.get(ReleaseRow, { id: releaseId, campaignId }), {
      isPublic: query.public,
    });
  }

  @Serves(setReleaseState)
  setState({
    member,
    params: { campaignId, releaseId },
    body: { state },
  }: Call<typeof setReleaseState>): Reply<typeof setReleaseState> {
    return this.db.locked('campaign', campaignId, async () => {
      const release = await this.db.get(ReleaseRow, { id: releaseId, campaignId });
      if (release.state === state) return;
      if (!release.number || release.state === 'withdrawn')
        throw new ApiError('not-ready', 'This release has no files.');
      if (state === 'withdrawn') {
        await this.files.free(release.files.map(({ fileId }) => fileId));
        await this.db.table(TestSetRow).delete({ releaseId });
      }
      await this.db.update(ReleaseRow, release, { state, files: state === 'withdrawn' ? [] : undefined });
      await this.log.record(member, 'release.state', { release: release.number, state });
    });
  }

  @Serves(listPublicReleases)
  async listPublic({ params }: Call<typeof listPublicReleases>): Reply<typeof listPublicReleases> {
    const releases = await this.db
      .table(ReleaseRow)
      .find({ where: await this.published(params.slug), order: { number: 'DESC' } });
    return releases.map(({ id, number, createdAt, settings, summary }) => ({
      id,
      number: number!,
      createdAt,
      hideTest: Boolean(settings.hideTest),
      languages: summary!.languages,
    }));
  }

  @Serves(downloadPublicRelease)
  async downloadPublic({ params }: Call<typeof downloadPublicRelease>): Reply<typeof downloadPublicRelease> {
    return this.archive.download(
      await this.db.get(ReleaseRow, { id: params.releaseId, ...(await this.published(params.slug)) }),
      { isPublic: true },
    );
  }

  private async published(slug: string): Promise<Pick<ReleaseRow, 'campaignId' | 'state'>> {
    return { campaignId: (await this.db.get(CampaignRow, { slug, isPublic: true })).id, state: 'published' };
  }
}
