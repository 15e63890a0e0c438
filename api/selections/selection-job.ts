import { Injectable } from '@nestjs/common';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { FileStore } from '../files/file-store.js';
import { type JobHandler, JobRunner } from '../jobs/job-runner.js';
import { runTask } from '../jobs/tasks.js';
import type { SentenceRow } from '../sentences/sentence.entities.js';
import { Sentences } from '../sentences/sentences.js';
import type { run } from './select.task.js';
import { SeedCorpusRow, SelectionRow } from './selection.entities.js';

export const SELECTION_JOB = 'selection';

@Injectable()
export class SelectionJob {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly sentences: Sentences,
    runner: JobRunner,
  ) {
    runner.handle(SELECTION_JOB, this.select);
  }

  private readonly select: JobHandler = async ({ id, campaignId }, context) => {
    const selection = await this.db.get(SelectionRow, { jobId: id });
    const seed = await this.db.get(SeedCorpusRow, { id: selection.seedId });
    const { sourceLanguages } = await this.db.get(CampaignRow, { id: campaignId });
    const sourceCodes = [sourceLanguages[0].code, ...(seed.pivotCode ? [seed.pivotCode] : [])];
    const earlier = await this.db.rows<SentenceRow>(sql`
      SELECT reference, pivot, pivot_code, batch FROM sentence WHERE campaign_id = ${campaignId} AND position IS NOT NULL ORDER BY position`);
    const { sentences, summary } = await this.files.onDisk(
      await this.files.uploads(campaignId, seed.fileIds),
      (files) =>
        runTask<typeof run>(
          'selections/select.task.js',
          { files, sourceCodes, settings: selection.settings, earlier },
          context,
        ),
    );
    const lastBatch = earlier.reduce((last, { batch }) => Math.max(last, batch ?? 0), 0);
    return async () => {
      await this.sentences.add(
        campaignId,
        sentences.map((sentence) => ({ ...sentence, batch: lastBatch + sentence.batch! })),
        { offer: true },
      );
      await this.db.update(SelectionRow, selection, { summary });
    };
  };
}
