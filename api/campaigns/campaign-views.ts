import { Injectable } from '@nestjs/common';
import type { Campaign, PublicCampaign } from '../../contract/index.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { Languages } from '../languages/languages.js';
import { CampaignRow } from './campaign.entities.js';
import { RecentFigures } from './recent-figures.js';

@Injectable()
export class CampaignViews {
  constructor(
    private readonly db: Database,
    private readonly languages: Languages,
    private readonly recent: RecentFigures,
  ) {}

  async forMembers(id: number): Promise<Campaign> {
    const campaign = await this.db.get(CampaignRow, { id });
    const [{ sentences }] = await this.db.rows<{ sentences: number }>(sql`
      SELECT count(*) AS sentences FROM sentence WHERE campaign_id = ${id} AND position IS NOT NULL AND state <> 'retired'`);
    return { ...campaign, sentences, languages: await this.languages.list(id) };
  }

  async forVisitors(id: number): Promise<PublicCampaign> {
    const campaign = await this.forMembers(id);
    const progress = await this.recent.get(
      `progress ${id} ${campaign.languages.map((language) => language.id)}`,
      () => this.progress(id),
      (languages) => languages.reduce((sum, { translated }) => sum + translated, 0),
    );
    return { ...campaign, progress };
  }

  private progress(id: number): Promise<PublicCampaign['progress']> {
    return this.db.rows<PublicCampaign['progress'][number]>(sql`
      SELECT l.id AS language_id, done.*, (SELECT count(*) FROM member WHERE language_id = l.id AND state = 'active') AS people
      FROM language l CROSS JOIN LATERAL (
        SELECT count(*) FILTER (WHERE state NOT IN ('trial', 'rejected')) AS translated, count(*) FILTER (WHERE state = 'verified') AS verified
        FROM translation WHERE language_id = l.id) done
      WHERE l.campaign_id = ${id} ORDER BY l.id`);
  }
}
