import { Controller } from '@nestjs/common';
import {
  applyBulkFix,
  getInventory,
  listBulkFixes,
  previewBulkFix,
  undoBulkFix,
} from '../../contract/index.js';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { OrthographyRow } from '../languages/language.entities.js';
import { MemberRow } from '../members/member.entities.js';
import { BulkFixRow } from './bulk-fix.entities.js';
import { BulkFixes } from './bulk-fixes.js';
import { takeInventory } from './inventory.js';

const PREVIEW_SAMPLES = 20;

@Controller()
export class InventoryController {
  constructor(
    private readonly db: Database,
    private readonly fixes: BulkFixes,
    private readonly log: ActionLog,
  ) {}

  @Serves(getInventory)
  inventory({ params }: Call<typeof getInventory>): Reply<typeof getInventory> {
    return takeInventory(this.db, params.languageId);
  }

  @Serves(previewBulkFix)
  async preview({ params, body }: Call<typeof previewBulkFix>): Reply<typeof previewBulkFix> {
    const changes = await this.fixes.preview(params.languageId, body);
    return {
      translations: changes.length,
      needReviewAgain: changes.filter(({ keepsApprovals }) => !keepsApprovals).length,
      samples: changes.slice(0, PREVIEW_SAMPLES).map(({ before, text }) => ({ before, after: text })),
    };
  }

  @Serves(applyBulkFix)
  async apply({
    member,
    params: { campaignId, languageId },
    body,
  }: Call<typeof applyBulkFix>): Reply<typeof applyBulkFix> {
    const { pseudonym } = await this.db.get(MemberRow, { id: body.memberId, campaignId });
    if (body.orthographyId) await this.db.get(OrthographyRow, { id: body.orthographyId, languageId });
    const fix = await this.fixes.apply(member, languageId, body);
    await this.log.record(member, 'bulk-fix.apply', { member: pseudonym, translations: fix.translations });
    return fix;
  }

  @Serves(listBulkFixes)
  list({ params: { languageId } }: Call<typeof listBulkFixes>): Reply<typeof listBulkFixes> {
    return this.db.table(BulkFixRow).find({ where: { languageId }, order: { id: 'DESC' } });
  }

  @Serves(undoBulkFix)
  async undo({ member, params: { languageId, fixId } }: Call<typeof undoBulkFix>): Reply<typeof undoBulkFix> {
    const fix = await this.db.get(BulkFixRow, { id: fixId, languageId });
    if (fix.isUndone) return { restored: 0, editedSince: 0 };
    const restored = await this.fixes.undo(member, fix);
    await this.log.record(member, 'bulk-fix.undo', { translations: restored });
    return { restored, editedSince: fix.translations - restored };
  }
}
