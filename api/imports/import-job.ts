import { Injectable } from '@nestjs/common';
import { groupBy } from '../../corpus/group-by.js';
import { matchKey } from '../../text/match-key.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { FileStore } from '../files/file-store.js';
import { type JobHandler, JobRunner } from '../jobs/job-runner.js';
import { runTask } from '../jobs/tasks.js';
import { LanguageRow, OrthographyRow, VarietyRow } from '../languages/language.entities.js';
import { Needs } from '../translations/needs.js';
import { Recounts } from '../translations/recounts.js';
import { ImportUndoing } from './import-undoing.js';
import { ImportRow, type TableInput } from './import.entities.js';
import { type Arrival, Intake } from './intake.js';
import type { ImportedRow, run } from './read-translations.task.js';
import { Translators } from './translators.js';

export const IMPORT_JOB = 'import';

interface Labels {
  idOf: (name: string) => number | null;
  createdIds: number[];
}

@Injectable()
export class ImportJob {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly intake: Intake,
    private readonly translators: Translators,
    private readonly needs: Needs,
    private readonly recounts: Recounts,
    private readonly undoing: ImportUndoing,
    runner: JobRunner,
  ) {
    runner.handle(IMPORT_JOB, this.read);
  }

  private readonly read: JobHandler = async ({ id, campaignId, input }, context) => {
    const settings = input as TableInput;
    const record = await this.db.get(ImportRow, { jobId: id });
    const language = await this.db.get(LanguageRow, { id: record.languageId });
    const sourceCodes = (await this.db.get(CampaignRow, { id: campaignId })).sourceLanguages.map(
      ({ code }) => code,
    );
    const { rows, problems, notes } = await this.files.onDisk(
      await this.files.uploads(campaignId, settings.uploadIds),
      (files) =>
        runTask<typeof run>(
          'imports/read-translations.task.js',
          { files, sourceCodes, language, settings },
          context,
        ),
    );
    const report = await this.files.saveTable(campaignId, 'import-problems.csv', {
      columns: ['file', 'line', 'cause', 'row'],
      rows: problems,
    });
    await context.beginWriting();
    const arrivals = await this.needs.withEveryLanguage(campaignId, () =>
      this.place(record, language, rows, settings),
    );
    const added = await this.intake.add(record, arrivals, {
      isVerified: settings.status === 'verified',
      offer: settings.offerSentences,
      write: context.write,
    });
    const translators = new Set(arrivals.map(({ authorId }) => authorId)).size;
    const summary = {
      added,
      alreadyThere: rows.length - added,
      problems: problems.length,
      translators,
      notes,
    };
    // A file that is imported again must not bring back a variety that has since been renamed or merged.
    await this.undoing.removeUnusedLabels(record);
    return async () => {
      await this.files.keep([report.id]);
      await this.db.update(ImportRow, record, { summary, problemsFileId: report.id });
    };
  };

  /** Gives each row its translator, variety and orthography, adding those that are new. */
  private async place(
    record: ImportRow,
    language: LanguageRow,
    rows: ImportedRow[],
    settings: TableInput,
  ): Promise<Arrival[]> {
    const varieties = await this.labels(
      VarietyRow,
      language.id,
      rows.map(({ variety }) => variety),
    );
    const orthographies = await this.labels(
      OrthographyRow,
      language.id,
      rows.map(({ orthography }) => orthography),
    );
    const placeOf = (row: ImportedRow): { varietyId: number | null; orthographyId: number | null } => ({
      varietyId: varieties.idOf(row.variety),
      orthographyId: orthographies.idOf(row.orthography),
    });
    const authors = new Map<string, number>();
    for (const [name, [first]] of groupBy(rows, ({ translator }) => translator)) {
      const profile = {
        ...placeOf(first),
        county: first.county,
        publishName: settings.publishNames,
        publishCounty: settings.publishNames,
      };
      authors.set(name, await this.translators.named(language, name, profile));
    }
    await this.db.update(ImportRow, record, {
      varietyIds: [...record.varietyIds, ...varieties.createdIds],
      orthographyIds: [...record.orthographyIds, ...orthographies.createdIds],
    });
    if (language.perVariety && varieties.createdIds.length > 0)
      await this.recounts.order(language.id, 'needs');
    return rows.map((row) => ({ ...row, ...placeOf(row), authorId: authors.get(row.translator)! }));
  }

  /** A language's varieties or orthographies by name, in any letter case, with the missing ones added. */
  private async labels(table: typeof VarietyRow, languageId: number, names: string[]): Promise<Labels> {
    const keyOf = (name: string): string => matchKey(name) || name;
    const byKey = new Map(
      (await this.db.table(table).findBy({ languageId })).map(({ id, name }) => [keyOf(name), id]),
    );
    const createdIds: number[] = [];
    const byName = new Map<string, number>();
    for (const name of new Set(names.filter(Boolean))) {
      if (!byKey.has(keyOf(name))) {
        const { id } = await this.db.insert(table, { languageId, name });
        byKey.set(keyOf(name), id);
        createdIds.push(id);
      }
      byName.set(name, byKey.get(keyOf(name))!);
    }
    return { idOf: (name) => byName.get(name) ?? null, createdIds };
  }
}
