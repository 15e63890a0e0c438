import { Controller } from '@nestjs/common';
import {
  applyBulkFix,
  getInventory,
  type Inventory,
  listBulkFixes,
  previewBulkFix,
  undoBulkFix,
} from '../../contract/index.js';
import { countCharacters, inventoryFindings } from '../../text/inventory.js';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { OrthographyRow } from '../languages/language.entities.js';
import { MemberRow } from '../members/member.entities.js';
import { CURRENT_REVISION } from '../translations/translation-views.js';
import { BulkFixRow } from './bulk-fix.entities.js';
import { BulkFixes } from './bulk-fixes.js';

const PREVIEW_SAMPLES = 20;

type Writer = Pick<Inventory[number], 'memberId' | 'pseudonym' | 'orthographyId' | 'translations'> & {
  text: string;
  letters: string | null;
};

@Controller()
export class InventoryController {
  constructor(
    private readonly db: Database,
    private readonly fixes: BulkFixes,
    private readonly log: ActionLog,
  ) {}

  @Serves(getInventory)
  async inventory({ params }: Call<typeof getInventory>): Reply<typeof getInventory> {
    const writers = await this.db.rows<Writer>(sql`
      SELECT t.author_id AS member_id, t.orthography_id, count(*) AS translations, string_agg(r.text, '') AS text,
        (SELECT pseudonym FROM member WHERE id = t.author_id), (SELECT letters FROM orthography WHERE id = t.orthography_id)
      FROM translation t ${CURRENT_REVISION}
      WHERE t.language_id = ${params.languageId} AND t.state <> 'rejected' GROUP BY t.author_id, t.orthography_id ORDER BY t.author_id`);
    const everyone = writers.map(({ text }) => countCharacters(text));
    return writers
      .map((writer, index) => ({
        ...writer,
        characters: [...everyone[index]]
          .map(([character, count]) => ({ character, count }))
          .sort((a, b) => b.count - a.count),
        findings: inventoryFindings(everyone[index], everyone, writer.letters ?? ''),
      }))
      .sort((a, b) => (b.findings[0]?.count ?? 0) - (a.findings[0]?.count ?? 0));
  }

  @Serves(previewBulkFix)
  async preview({ params, body }: Call<typeof previewBulkFix>): Reply<typeof previewBulkFix> {
    const changes = await this.fixes.changes(params.languageId, body);
    return {
      translations: changes.length,
      needReviewAgain: changes.filter(({ keepsApprovals }) => !keepsApprovals).length,
      samples: changes.slice(0, PREVIEW_SAMPLES).map(({ before, text }) => ({ before, after: text })),
    };
  }

  @Serves(applyBulkFix)
  apply({
    member,
    params: { campaignId, languageId },
    body,
  }: Call<typeof applyBulkFix>): Reply<typeof applyBulkFix> {
    return this.db.locked('language', languageId, async () => {
      const { pseudonym } = await this.db.get(MemberRow, { id: body.memberId, campaignId });
      if (body.orthographyId) await this.db.get(OrthographyRow, { id: body.orthographyId, languageId });
      const fix = await this.fixes.apply(member, languageId, body);
      await this.log.record(member, 'bulk-fix.apply', { member: pseudonym, translations: fix.translations });
      return fix;
    });
  }

  @Serves(listBulkFixes)
  list({ params: { languageId } }: Call<typeof listBulkFixes>): Reply<typeof listBulkFixes> {
    return this.db.table(BulkFixRow).find({ where: { languageId }, order: { id: 'DESC' } });
  }

  @Serves(undoBulkFix)
  undo({ member, params: { languageId, fixId } }: Call<typeof undoBulkFix>): Reply<typeof undoBulkFix> {
    return this.db.locked('language', languageId, async () => {
      const fix = await this.db.get(BulkFixRow, { id: fixId, languageId });
      if (fix.isUndone) return { restored: 0, editedSince: 0 };
      const restored = await this.fixes.undo(member, fix);
      await this.log.record(member, 'bulk-fix.undo', { translations: restored });
      return { restored, editedSince: fix.translations - restored };
    });
  }
}
