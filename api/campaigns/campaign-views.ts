import { Injectable } from '@nestjs/common';
import type { Campaign, PublicCampaign } from '../../contract/index.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { Languages } from '../languages/languages.js';
import { sentenceTotals } from '../totals/sentence-totals.js';
import { CampaignRow } from './campaign.entities.js';

@Injectable()
export class CampaignViews {
  constructor(
    private readonly db: Database,
    private readonly languages: Languages,
  ) {}

  async forMembers(id: number): Promise<Campaign> {
    const campaign = await this.db.get(CampaignRow, { id });
    const { sentences } = await sentenceTotals(this.db, id);
    return { ...campaign, sentences, languages: await this.languages.list(id) };
  }

  async forVisitors(id: number): Promise<PublicCampaign> {
    return { ...(await this.forMembers(id)), progress: await this.progress(id) };
  }

  private progress(id: number): Promise<PublicCampaign['progress']> {
    return this.db.rows<PublicCampaign['progress'][number]>(sql`
      SELECT l.id AS language_id, done.*, (SELECT count(*) FROM member WHERE language_id = l.id AND state = 'active') AS people
      FROM language l CROSS JOIN LATERAL (
        SELECT coalesce(sum(count) FILTER (WHERE state NOT IN ('trial', 'rejected')), 0) AS translated,
          coalesce(sum(count) FILTER (WHERE state = 'verified'), 0) AS verified
        FROM translation_total WHERE language_id = l.id) done
      WHERE l.campaign_id = ${id} ORDER BY l.id`);
  }
}
