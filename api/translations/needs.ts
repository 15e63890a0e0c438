import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { type Sql, sql } from '../database/sql.js';

/** Whether language `l` wants its translations in each variety. Without varieties it cannot. */
export const COUNTS_BY_VARIETY: Sql = sql`(l.per_variety AND EXISTS (SELECT FROM variety v WHERE v.language_id = l.id))`;

/** Keeps the `need` table true. Call it after any change to sentences or translations' states; for a language's settings, see `Recounts`. */
@Injectable()
export class Needs {
  constructor(private readonly db: Database) {}

  /** The caller holds each language's lock. */
  async refresh(languages: number | number[], sentenceIds: number[]): Promise<void> {
    const languageIds = [languages].flat();
    await this.db.rows(
      sql`DELETE FROM need WHERE language_id + 0 = ANY(${languageIds}) AND sentence_id = ANY(${sentenceIds})`,
    );
    await this.db.rows(sql`
      INSERT INTO need (sentence_id, language_id, slot, position, wanted)
      SELECT s.id, l.id, slot.id, s.position, l.copies - done.count
      FROM language l
      JOIN sentence s ON s.campaign_id = l.campaign_id
      CROSS JOIN LATERAL (
        SELECT id FROM variety WHERE language_id = l.id AND l.per_variety
        UNION ALL SELECT 0 WHERE NOT ${COUNTS_BY_VARIETY}) slot
      CROSS JOIN LATERAL (
        SELECT count(*) FROM translation t
        WHERE t.sentence_id = s.id AND t.language_id = l.id AND t.state IN ('pending', 'disputed', 'verified')
          AND slot.id IN (0, t.variety_id)) done
      WHERE l.id = ANY(${languageIds}) AND s.position IS NOT NULL AND s.state <> 'retired' AND done.count < l.copies
        AND s.id = ANY(${sentenceIds})`);
  }

  async refreshCampaign(campaignId: number, sentenceIds: number[]): Promise<void> {
    if (sentenceIds.length === 0) return;
    await this.withEveryLanguage(campaignId, (languageIds) => this.refresh(languageIds, sentenceIds));
  }

  /** A transaction that holds the locks of a campaign and all its languages. */
  withEveryLanguage<Result>(
    campaignId: number,
    work: (languageIds: number[]) => Promise<Result>,
  ): Promise<Result> {
    return this.db.locked('campaign', campaignId, async () => {
      const languages = await this.db.rows<{ id: number }>(
        sql`SELECT id FROM language WHERE campaign_id = ${campaignId} ORDER BY id`,
      );
      for (const { id } of languages) await this.db.locked('language', id, async () => {});
      return work(languages.map(({ id }) => id));
    });
  }
}
