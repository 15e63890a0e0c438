import { basename, isAbsolute } from 'node:path';
import { Controller } from '@nestjs/common';
import {
  applySelection,
  downloadSelectionReport,
  getEmbeddingModels,
  type Job,
  listSelections,
  type SelectionSummary,
  startSelection,
} from '../../contract/index.js';
import { DEFAULT_EMBEDDING_MODEL } from '../../models/embeddings/options.js';
import type { SelectionReport } from '../../selection/index.js';
import { selectionReportHtml } from '../../selection/report-page.js';
import { forbidden } from '../access/permissions.js';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { ApiError } from '../http/api-error.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { JOB_COLUMN } from '../jobs/job-json.js';
import { JobQueue } from '../jobs/job-queue.js';
import { SeedCorpusRow, SelectionRow } from './selection.entities.js';
import { SELECTION_JOB, Selections } from './selections.js';

const MULTILINGUAL_MODEL = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';

const summaryOf = (report: SelectionReport): SelectionSummary => ({
  ...report,
  dropped: report.dropped.map(({ reason, count, sample }) => ({ filter: reason, count, samples: sample })),
});

const unfinished = (): ApiError => new ApiError('not-ready', 'This selection has not finished.');

@Controller()
export class SelectionsController {
  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly selections: Selections,
    private readonly log: ActionLog,
  ) {}

  @Serves(getEmbeddingModels)
  async models(): Reply<typeof getEmbeddingModels> {
    const model = process.env.HAMZABAN_EMBEDDING_MODEL || DEFAULT_EMBEDDING_MODEL;
    // A folder's path is the server's own business.
    const standard = isAbsolute(model) ? basename(model) : model;
    return { standard, isEnglishOnly: model === DEFAULT_EMBEDDING_MODEL, multilingual: MULTILINGUAL_MODEL };
  }

  @Serves(startSelection)
  start({
    caller,
    member,
    params: { campaignId },
    body: { seedId, ...settings },
  }: Call<typeof startSelection>): Reply<typeof startSelection> {
    if (settings.model && settings.model !== MULTILINGUAL_MODEL && !caller.isAdmin)
      throw forbidden('Only an administrator can have the server download another model.');
    return this.db.locked('campaign', campaignId, async () => {
      await this.db.get(SeedCorpusRow, { id: seedId, campaignId });
      const job = await this.queue.enqueue(campaignId, SELECTION_JOB, { lane: 'selection' });
      const { size, words, strategy, isTrial } = settings;
      await this.log.record(member, 'selection.start', { size, words, strategy, isTrial });
      return {
        ...(await this.db.insert(SelectionRow, { campaignId, seedId, jobId: job.id, settings })),
        job,
        summary: null,
      };
    });
  }

  @Serves(listSelections)
  async list({ params }: Call<typeof listSelections>): Reply<typeof listSelections> {
    const selections = await this.db.rows<SelectionRow & { job: Job }>(sql`
      SELECT id, seed_id, settings, report, is_applied, ${JOB_COLUMN} FROM selection WHERE campaign_id = ${params.campaignId} ORDER BY id DESC`);
    return selections.map((selection) => ({
      ...selection,
      summary: selection.report && summaryOf(selection.report),
    }));
  }

  @Serves(applySelection)
  async apply({
    member,
    params: { campaignId, selectionId },
  }: Call<typeof applySelection>): Reply<typeof applySelection> {
    const selection = await this.db.get(SelectionRow, { id: selectionId, campaignId });
    if (selection.isApplied) return;
    if (!selection.picks) throw unfinished();
    await this.log.record(member, 'selection.apply', { sentences: selection.picks.length });
    await this.selections.apply(selection);
  }

  @Serves(downloadSelectionReport)
  async report({
    params: { campaignId, selectionId },
  }: Call<typeof downloadSelectionReport>): Reply<typeof downloadSelectionReport> {
    const { report } = await this.db.get(SelectionRow, { id: selectionId, campaignId });
    if (!report) throw unfinished();
    return { name: `selection-${selectionId}.html`, content: Buffer.from(selectionReportHtml(report)) };
  }
}
