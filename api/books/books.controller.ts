import { Controller } from '@nestjs/common';
import { addBook, type Book, downloadCrop, type Job, listBooks } from '../../contract/index.js';
import { ActionLog } from '../actions/action-log.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { andIf, sql } from '../database/sql.js';
import { FileStore } from '../files/file-store.js';
import { ApiError, invalidField } from '../http/api-error.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { ImportRow } from '../imports/import.entities.js';
import { JOB_COLUMN } from '../jobs/job-json.js';
import { JobQueue } from '../jobs/job-queue.js';
import { LanguageRow, OrthographyRow, VarietyRow } from '../languages/language.entities.js';
import { CURRENT_REVISION, TranslationViews } from '../translations/translation-views.js';
import { BOOK_JOB } from './book-job.js';
import { MinedPairRow } from './book.entities.js';
import { estimateShare } from './quality.js';

/** A book's pairs are stored shuffled and reviewed in order, so its first ones are a random sample. */
const SAMPLE_SIZE = 100;

type Counted = ImportRow & Omit<Book['quality'], 'estimate'> & { job: Job; verified: number };

@Controller()
export class BooksController {
  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly files: FileStore,
    private readonly views: TranslationViews,
    private readonly log: ActionLog,
  ) {}

  @Serves(addBook)
  add({
    member,
    params: { campaignId },
    body: { uploadIds, languageId, ...book },
  }: Call<typeof addBook>): Reply<typeof addBook> {
    return this.db.transaction(async () => {
      const { code } = await this.db.get(LanguageRow, { id: languageId, campaignId });
      if (book.varietyId) await this.db.get(VarietyRow, { id: book.varietyId, languageId });
      if (book.orthographyId) await this.db.get(OrthographyRow, { id: book.orthographyId, languageId });
      const { sourceLanguages } = await this.db.get(CampaignRow, { id: campaignId });
      if (book.sourceCode && !sourceLanguages.some((source) => source.code === book.sourceCode))
        throw invalidField('sourceCode', 'Add this language to the source languages first');
      const [{ name }] = await this.files.uploads(campaignId, uploadIds);
      const job = await this.queue.enqueue(campaignId, BOOK_JOB, { input: { uploadIds } });
      const { id } = await this.db.insert(ImportRow, {
        campaignId,
        languageId,
        jobId: job.id,
        origin: 'book',
        name,
        book,
      });
      await this.log.record(member, 'book.add', { language: code, name });
      return (await this.describe(campaignId, id))[0];
    });
  }

  @Serves(listBooks)
  list({ params }: Call<typeof listBooks>): Reply<typeof listBooks> {
    return this.describe(params.campaignId);
  }

  @Serves(downloadCrop)
  async crop({ member, params }: Call<typeof downloadCrop>): Reply<typeof downloadCrop> {
    const { id } = await this.views.one(member, params.translationId);
    const { crop, page } = await this.db.get(MinedPairRow, { translationId: id });
    if (!crop) throw new ApiError('not-found', 'This page could not be drawn.');
    return { name: `page-${page}.webp`, content: crop };
  }

  private async describe(campaignId: number, id?: number): Promise<Book[]> {
    const books = await this.db.rows<Counted>(sql`
      SELECT i.id, i.name, i.language_id, i.book, i.summary, i.is_undone, ${JOB_COLUMN}, judged.*,
        (SELECT count(*) FROM translation WHERE import_id = i.id AND state = 'verified') AS verified
      FROM import i CROSS JOIN LATERAL (
        SELECT count(*) AS sample, count(*) FILTER (WHERE t.state = 'verified' AND r.ballot = 1) AS correct,
          count(*) FILTER (WHERE t.state = 'verified' AND r.ballot > 1) AS fixed, count(*) FILTER (WHERE t.state = 'rejected') AS wrong
        FROM (SELECT * FROM translation WHERE import_id = i.id ORDER BY id LIMIT ${SAMPLE_SIZE}) t ${CURRENT_REVISION}) judged
      WHERE i.campaign_id = ${campaignId} AND i.origin = 'book' ${andIf(id, sql`i.id = ${id}`)} ORDER BY i.id DESC`);
    return books.map(({ sample, correct, fixed, wrong, book, ...record }) => ({
      ...record,
      ...book!,
      quality: { sample, correct, fixed, wrong, estimate: estimateShare(correct, correct + fixed + wrong) },
    }));
  }
}
