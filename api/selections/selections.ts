import { Injectable } from '@nestjs/common';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { FileStore } from '../files/file-store.js';
import { HeldOut } from '../held-out/held-out.js';
import { type JobHandler, JobRunner } from '../jobs/job-runner.js';
import { runTask } from '../jobs/tasks.js';
import { type NewSentence, Sentences, type SourceTexts } from '../sentences/sentences.js';
import type { run } from './select.task.js';
import { SeedCorpusRow, SelectionRow } from './selection.entities.js';

export const SELECTION_JOB = 'selection';

@Injectable()
export class Selections {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly sentences: Sentences,
    private readonly heldOut: HeldOut,
    runner: JobRunner,
  ) {
    runner.handle(SELECTION_JOB, this.select);
  }

  /** Adds the picks to the end of the queue, with batch numbers that go on from the campaign's. */
  apply(selection: SelectionRow, picks: NewSentence[]): Promise<void> {
    const { campaignId } = selection;
    return this.db.locked('campaign', campaignId, async () => {
      const [{ last }] = await this.db.rows<{ last: number }>(
        sql`SELECT coalesce(max(batch), 0) AS last FROM sentence WHERE campaign_id = ${campaignId}`,
      );
      await this.sentences.add(
        campaignId,
        picks.map((pick) => ({ ...pick, batch: last + pick.batch! })),
        { offer: true },
      );
      await this.db.update(SelectionRow, selection, { isApplied: true, picks: null });
    });
  }

  private readonly select: JobHandler = async ({ id, campaignId }, context) => {
    const selection = await this.db.get(SelectionRow, { jobId: id });
    const { settings } = selection;
    const { fileIds, pivotCode, reading } = await this.db.get(SeedCorpusRow, { id: selection.seedId });
    const { sourceLanguages } = await this.db.get(CampaignRow, { id: campaignId });
    const sourceCodes = [sourceLanguages[0].code, ...(pivotCode ? [pivotCode] : [])];
    const earlier = await this.db.rows<SourceTexts>(sql`
      SELECT reference, pivot, pivot_code FROM sentence WHERE campaign_id = ${campaignId} AND position > 0 AND reference <> '' ORDER BY position`);
    const keepOut = await this.heldOut.benchmarkTexts(campaignId);
    const { picks, report } = await this.files.onDisk(
      await this.files.uploads(campaignId, fileIds),
      (files) =>
        runTask<typeof run>(
          'selections/select.task.js',
          { seed: { files, sourceCodes, reading, skipBadRows: true }, settings, earlier, keepOut },
          context,
        ),
    );
    return async () => {
      await this.db.update(SelectionRow, selection, { report, picks: settings.isTrial ? picks : null });
      if (!settings.isTrial) await this.apply(selection, picks);
    };
  };
}
