import { Injectable } from '@nestjs/common';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { inSteps } from '../database/in-steps.js';
import { sql } from '../database/sql.js';
import { FileStore } from '../files/file-store.js';
import { HeldOut } from '../held-out/held-out.js';
import { type JobContext, type JobHandler, JobRunner } from '../jobs/job-runner.js';
import { runTask, type TaskContext } from '../jobs/tasks.js';
import { Sentences, type SourceTexts } from '../sentences/sentences.js';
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
  async apply({ id, campaignId, picks }: SelectionRow, write: JobContext['write'] = inSteps): Promise<void> {
    await write(picks ?? [], async (some) => {
      const [{ afterBatch }] = await this.db.rows<{ afterBatch: number }>(sql`
        UPDATE selection SET after_batch = coalesce(after_batch, (SELECT max(batch) FROM sentence WHERE campaign_id = ${campaignId}), 0)
        WHERE id = ${id} RETURNING after_batch`);
      await this.sentences.add(
        campaignId,
        some.map((pick) => ({ ...pick, batch: afterBatch + pick.batch! })),
        { offer: true },
      );
    });
    await this.db.table(SelectionRow).update(id, { isApplied: true, picks: null });
  }

  private readonly select: JobHandler = async ({ id }, context) => {
    const selection = await this.db.get(SelectionRow, { jobId: id });
    // An earlier attempt may have got as far as adding some of its picks.
    if (!selection.report)
      await this.db.update(SelectionRow, selection, await this.choose(selection, context));
    if (!selection.settings.isTrial) await this.apply(selection, context.write);
    return async () => {};
  };

  private async choose(
    { campaignId, seedId, settings }: SelectionRow,
    context: TaskContext,
  ): ReturnType<typeof run> {
    const { fileIds, pivotCode, reading } = await this.db.get(SeedCorpusRow, { id: seedId });
    const { sourceLanguages } = await this.db.get(CampaignRow, { id: campaignId });
    const sourceCodes = [sourceLanguages[0].code, ...(pivotCode ? [pivotCode] : [])];
    const earlier = await this.db.inPages<SourceTexts & { id: number }>(
      (after, limit) => sql`
        SELECT position AS id, reference, pivot, pivot_code FROM sentence
        WHERE campaign_id = ${campaignId} AND position > ${after} AND reference <> '' ORDER BY position LIMIT ${limit}`,
    );
    const keepOut = await this.heldOut.benchmarkTexts(campaignId);
    return this.files.onDisk(await this.files.uploads(campaignId, fileIds), (files) =>
      runTask<typeof run>(
        'selections/select.task.js',
        { seed: { files, sourceCodes, reading, skipBadRows: true }, settings, earlier, keepOut },
        context,
      ),
    );
  }
}
