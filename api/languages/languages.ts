import { Injectable } from '@nestjs/common';
import type { Language, NewLanguage } from '../../contract/index.js';
import { InputError } from '../../text/input-error.js';
import { compileRules } from '../../text/orthography/rules.js';
import { directionOf } from '../../text/scripts.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { andIf, sql } from '../database/sql.js';
import { invalidField } from '../http/api-error.js';
import { LanguageRow, OrthographyRow, VarietyRow } from './language.entities.js';

/** Refuses an orthography's rules when they are saved, not when a book is half mined. */
export function checkRules(rules = ''): void {
  try {
    compileRules(rules);
  } catch (error) {
    throw error instanceof InputError ? invalidField('rules', error.message) : error;
  }
}

@Injectable()
export class Languages {
  constructor(private readonly db: Database) {}

  list(campaignId: number, languageId?: number): Promise<Language[]> {
    return this.db.rows<Language>(sql`
      SELECT l.*,
        (SELECT coalesce(json_agg(v ORDER BY v.id), '[]') FROM variety v WHERE v.language_id = l.id) AS varieties,
        (SELECT coalesce(json_agg(o ORDER BY o.id), '[]') FROM orthography o WHERE o.language_id = l.id) AS orthographies
      FROM language l WHERE l.campaign_id = ${campaignId} ${andIf(languageId, sql`l.id = ${languageId}`)} ORDER BY l.id`);
  }

  add(campaignId: number, { varieties, orthographies, ...settings }: NewLanguage): Promise<Language> {
    return this.db.locked('campaign', campaignId, async () => {
      const { sourceLanguages } = await this.db.get(CampaignRow, { id: campaignId });
      if (sourceLanguages.some(({ code }) => code === settings.code))
        throw invalidField('code', `${settings.code} is a source language`);
      for (const { rules } of orthographies) checkRules(rules);
      const { id: languageId } = await this.db.insert(LanguageRow, {
        ...settings,
        campaignId,
        direction: directionOf(settings.script),
      });
      await this.db.insertMany(
        VarietyRow,
        [...new Set(varieties)].map((name) => ({ languageId, name })),
      );
      for (const orthography of orthographies)
        await this.db.insert(OrthographyRow, { ...orthography, languageId });
      return (await this.list(campaignId, languageId))[0];
    });
  }
}
