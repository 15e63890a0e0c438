import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { Controller } from '@nestjs/common';
import {
  downloadOwnWork,
  downloadSheet,
  type ResponseOf,
  uploadSheet,
  Wording,
} from '../../contract/index.js';
import { matchKey } from '../../text/match-key.js';
import { newToken } from '../accounts/secrets.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { inScratchFolder } from '../files/file-store.js';
import { tableDownload } from '../files/table-download.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { LanguageRow } from '../languages/language.entities.js';
import { asSpeaker } from '../members/speaker.js';
import type { SentenceRow } from '../sentences/sentence.entities.js';
import type { SourceTexts } from '../sentences/sentences.js';
import { sourceCells } from '../sentences/source-cells.js';
import { TranslationViews } from '../translations/translation-views.js';
import { Leases } from '../work/leases.js';
import { Submissions } from '../work/submissions.js';
import { ALTERNATIVE_SEPARATOR, ANSWER_COLUMNS, ID_COLUMN, readFilledSheet } from './filled-sheet.js';

type OwnRevision = SourceTexts & Wording & { sentenceId: number; state: string; createdAt: Date };

@Controller()
export class SheetsController {
  constructor(
    private readonly db: Database,
    private readonly leases: Leases,
    private readonly submissions: Submissions,
    private readonly views: TranslationViews,
  ) {}

  @Serves(downloadSheet)
  async download({ member }: Call<typeof downloadSheet>): Reply<typeof downloadSheet> {
    const campaign = await this.db.get(CampaignRow, { id: member.campaignId });
    const speaker = asSpeaker(member);
    const { code, script } = await this.db.get(LanguageRow, { id: speaker.languageId });
    const held = await this.leases.held(speaker);
    const { columns, cellsOf } = sourceCells(campaign, held);
    return tableDownload(
      `${campaign.slug}-${member.pseudonym}.xlsx`,
      [ID_COLUMN, ...columns, ...ANSWER_COLUMNS],
      held.map((sentence) => [sentence.id, ...cellsOf(sentence)]),
      `${code}-${script}`,
    );
  }

  @Serves(uploadSheet)
  async upload({ member, query, body }: Call<typeof uploadSheet>): Reply<typeof uploadSheet> {
    const speaker = asSpeaker(member);
    const rows = await inScratchFolder(async (folder) => {
      const path = join(folder, 'sheet');
      await writeFile(path, body);
      return readFilledSheet({ path, name: query.name });
    });
    const ids = rows.flatMap(({ id }) => (/^\d{1,9}$/.test(id) ? [Number(id)] : []));
    const known = await this.db.rows<SentenceRow>(
      sql`SELECT * FROM sentence WHERE id = ANY(${ids}) AND campaign_id = ${member.campaignId} AND position IS NOT NULL`,
    );
    const sentences = new Map(known.map((sentence) => [sentence.id, sentence]));

    const report: ResponseOf<typeof uploadSheet> = {
      saved: 0,
      unchanged: 0,
      empty: 0,
      conflicts: [],
      problems: [],
    };
    for (const { line, id, sources, ...written } of rows) {
      const sentence = sentences.get(Number(id));
      const ownKeys = [sentence?.reference, sentence?.pivot].map((text) => matchKey(text ?? ''));
      const wording = Wording.safeParse(written).data;
      const refuse = (code: (typeof report.problems)[number]['code']): number =>
        report.problems.push({ line, code, text: written.text });
      if (!written.text) report.empty++;
      else if (!sentence) refuse('unknown-id');
      // Sorting some columns and not the others would file translations under the wrong sentences.
      else if (!sources.every((source) => ownKeys.includes(matchKey(source)))) refuse('source-changed');
      else if (!wording) refuse('too-long');
      else {
        const { translationId, outcome } = await this.submissions.submit(speaker, {
          ...wording,
          key: newToken(),
          sentenceId: sentence.id,
        });
        if (outcome === 'conflict') report.conflicts.push(await this.views.one(member, translationId));
        else report[outcome]++;
        await letOthersRun();
      }
    }
    return report;
  }

  @Serves(downloadOwnWork)
  async downloadOwnWork({ member }: Call<typeof downloadOwnWork>): Reply<typeof downloadOwnWork> {
    const campaign = await this.db.get(CampaignRow, { id: member.campaignId });
    const revisions = await this.db.rows<OwnRevision>(sql`
      SELECT t.sentence_id, s.reference, s.pivot, s.pivot_code, r.text, r.alternatives, r.note, r.created_at,
        CASE WHEN r.number = t.revision THEN t.state WHEN r.number = t.conflict THEN 'conflict' ELSE 'replaced' END AS state
      FROM revision r JOIN translation t ON t.id = r.translation_id JOIN sentence s ON s.id = t.sentence_id
      WHERE r.author_id = ${member.id} ORDER BY t.id, r.number`);
    const { columns, cellsOf } = sourceCells(campaign, revisions);
    return tableDownload(
      `${campaign.slug}-${member.pseudonym}-work.xlsx`,
      [ID_COLUMN, ...columns, ...ANSWER_COLUMNS, 'state', 'written'],
      revisions.map((row) => [
        row.sentenceId,
        ...cellsOf(row),
        row.text,
        row.alternatives.join(` ${ALTERNATIVE_SEPARATOR} `),
        row.note,
        row.state,
        row.createdAt.toISOString(),
      ]),
    );
  }
}
