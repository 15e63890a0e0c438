import { Injectable } from '@nestjs/common';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { FileStore } from '../files/file-store.js';
import { HeldOut } from '../held-out/held-out.js';
import { ImportRow } from '../imports/import.entities.js';
import { Intake } from '../imports/intake.js';
import { Translators } from '../imports/translators.js';
import { type JobHandler, JobRunner } from '../jobs/job-runner.js';
import { runTask } from '../jobs/tasks.js';
import { LanguageRow, OrthographyRow } from '../languages/language.entities.js';
import type { SourceTexts } from '../sentences/sentences.js';
import { MinedPairRow } from './book.entities.js';
import type { run } from './mine.task.js';

export const BOOK_JOB = 'book';

const byName = new Intl.Collator('en', { numeric: true });

@Injectable()
export class BookJob {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly heldOut: HeldOut,
    private readonly intake: Intake,
    private readonly translators: Translators,
    runner: JobRunner,
  ) {
    runner.handle(BOOK_JOB, this.mine);
  }

  private readonly mine: JobHandler = async ({ id, campaignId, input }, context) => {
    const record = await this.db.get(ImportRow, { jobId: id });
    const { citation, varietyId, orthographyId, sourceCode } = record.book!;
    const language = await this.db.get(LanguageRow, { id: record.languageId });
    const referenceCode = (await this.db.get(CampaignRow, { id: campaignId })).sourceLanguages[0].code;
    const sourceLanguage = sourceCode ?? referenceCode;
    const rules = orthographyId ? (await this.db.get(OrthographyRow, { id: orthographyId })).rules : '';
    const heldOut = await this.heldOut.allTexts(campaignId);
    const uploads = (await this.files.uploads(campaignId, (input as { uploadIds: number[] }).uploadIds)).sort(
      (a, b) => byName.compare(a.name, b.name),
    );
    const { pairs, dropped, faults } = await this.files.onDisk(uploads, (files) =>
      runTask<typeof run>(
        'books/mine.task.js',
        { paths: files.map(({ path }) => path), sourceLanguage, heldOut, rules, script: language.script },
        context,
      ),
    );
    const report = await this.files.saveTable(campaignId, 'book-dropped.csv', {
      columns: ['page', 'cause', 'source', 'translation'],
      rows: dropped,
    });
    const textsOf = (source: string): SourceTexts =>
      sourceLanguage === referenceCode
        ? { reference: source, pivot: '', pivotCode: null }
        : { reference: '', pivot: source, pivotCode: sourceLanguage };

    await context.beginWriting();
    const credit = { realName: citation.slice(0, 120), publishName: true };
    const authorId = await this.db.locked('campaign', campaignId, () =>
      this.translators.named(language, citation, credit, 'Book'),
    );
    const arrivals = pairs.map(({ source, translation }) => ({
      ...textsOf(source),
      text: translation,
      authorId,
      varietyId,
      orthographyId,
    }));
    const placeOf = ({ id, at }: { id: number; at: number }): MinedPairRow => {
      const { page, confidence, printed = null, crop = null } = pairs[at];
      return { translationId: id, page, confidence, printed, crop };
    };
    const added = await this.intake.add(record, arrivals, {
      isVerified: false,
      offer: false,
      write: context.write,
      onAdded: (some) => this.db.insertMany(MinedPairRow, some.map(placeOf)),
    });
    const notes = faults.map(({ page, reason }) => `Page ${page}: ${reason}`);
    const summary = {
      added,
      alreadyThere: pairs.length - added,
      problems: dropped.length,
      translators: 1,
      notes,
    };
    return async () => {
      await this.files.keep([report.id]);
      await this.db.update(ImportRow, record, { summary, problemsFileId: report.id });
    };
  };
}
