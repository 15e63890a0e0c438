import { Controller } from '@nestjs/common';
import {
  downloadImportProblems,
  listImports,
  mergeTranslator,
  startImport,
  undoImport,
  updateTranslator,
} from '../../contract/index.js';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { FileStore } from '../files/file-store.js';
import { ApiError, invalidField } from '../http/api-error.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { JOB_COLUMN } from '../jobs/job-json.js';
import { JobQueue } from '../jobs/job-queue.js';
import { JobRow } from '../jobs/job.entities.js';
import { LanguageRow } from '../languages/language.entities.js';
import { MemberRow } from '../members/member.entities.js';
import { IMPORT_JOB } from './import-job.js';
import { ImportUndoing } from './import-undoing.js';
import { ImportRow } from './import.entities.js';
import { Translators } from './translators.js';

const unfinished = (): ApiError => new ApiError('not-ready', 'This import has not finished.');

@Controller()
export class ImportsController {
  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly files: FileStore,
    private readonly undoing: ImportUndoing,
    private readonly translators: Translators,
    private readonly log: ActionLog,
  ) {}

  @Serves(startImport)
  start({
    member,
    params: { campaignId },
    body: { languageId, ...input },
  }: Call<typeof startImport>): Reply<typeof startImport> {
    return this.db.transaction(async () => {
      const { code } = await this.db.get(LanguageRow, { id: languageId, campaignId });
      const name = (await this.files.uploads(campaignId, input.uploadIds))
        .map((upload) => upload.name)
        .join(' + ');
      const job = await this.queue.enqueue(campaignId, IMPORT_JOB, { input });
      await this.log.record(member, 'import.start', { language: code, status: input.status });
      return {
        ...(await this.db.insert(ImportRow, {
          campaignId,
          languageId,
          jobId: job.id,
          origin: 'import',
          name,
        })),
        job,
      };
    });
  }

  @Serves(listImports)
  list({ params }: Call<typeof listImports>): Reply<typeof listImports> {
    return this.db.rows(sql`
      SELECT id, name, language_id, summary, is_undone, ${JOB_COLUMN} FROM import
      WHERE campaign_id = ${params.campaignId} AND origin = 'import' ORDER BY id DESC`);
  }

  @Serves(downloadImportProblems)
  async problems({
    params: { campaignId, importId },
  }: Call<typeof downloadImportProblems>): Reply<typeof downloadImportProblems> {
    const { problemsFileId } = await this.db.get(ImportRow, { id: importId, campaignId });
    if (!problemsFileId) throw unfinished();
    return this.files.download(problemsFileId);
  }

  @Serves(undoImport)
  async undo({
    member,
    params: { campaignId, importId },
  }: Call<typeof undoImport>): Reply<typeof undoImport> {
    const record = await this.db.get(ImportRow, { id: importId, campaignId });
    // One that failed half-way can be undone too.
    if (['queued', 'running'].includes((await this.db.get(JobRow, { id: record.jobId })).state))
      throw unfinished();
    const outcome = await this.undoing.undo(record);
    await this.log.record(member, 'import.undo', outcome);
    return outcome;
  }

  @Serves(updateTranslator)
  update({
    member,
    params: { campaignId, translatorId },
    body,
  }: Call<typeof updateTranslator>): Reply<typeof updateTranslator> {
    return this.db.transaction(async () => {
      const translator = await this.db.get(MemberRow, { id: translatorId, campaignId, state: 'credited' });
      await this.db.update(MemberRow, translator, body);
      await this.log.record(member, 'translator.update', { member: translator.pseudonym });
    });
  }

  @Serves(mergeTranslator)
  async merge({
    member,
    params: { campaignId, translatorId },
    body,
  }: Call<typeof mergeTranslator>): Reply<typeof mergeTranslator> {
    const from = await this.db.get(MemberRow, { id: translatorId, campaignId, state: 'credited' });
    const into = await this.db.get(MemberRow, { id: body.intoId, campaignId });
    if (from.id === into.id) throw invalidField('intoId', 'Choose somebody else');
    await this.translators.merge(from, into);
    await this.log.record(member, 'translator.merge', { from: from.pseudonym, to: into.pseudonym });
  }
}
