import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Pin } from '../../corpus/index.js';
import { Database } from '../database/database.js';
import { type Sql, sql } from '../database/sql.js';
import { PinRow } from './held-out.entities.js';

/** The jobs that give texts a split run one at a time. */
export const SPLITS_LANE = 'splits';

/** What a campaign has promised about its splits. */
@Injectable()
export class HeldOut {
  constructor(private readonly db: Database) {}

  async pins(campaignId: number): Promise<Pin[]> {
    const pins = await this.db.inPages<PinRow>(
      (after, limit) =>
        sql`SELECT * FROM pin WHERE campaign_id = ${campaignId} AND id > ${after} ORDER BY id LIMIT ${limit}`,
    );
    return pins.map(({ split, translationId, language, reference, pivot, translation }) => ({
      split,
      id: translationId ?? undefined,
      language: language ?? undefined,
      reference,
      pivot,
      translation,
    }));
  }

  /** Adds the pins that are new. */
  async pin(campaignId: number, pins: Pin[]): Promise<void> {
    const rows = pins.map(({ split, id, language = null, reference = '', pivot = '', translation = '' }) => {
      const row = {
        split,
        translationId: (id as number | undefined) ?? null,
        language,
        reference,
        pivot,
        translation,
      };
      return {
        ...row,
        campaignId,
        digest: createHash('sha256').update(JSON.stringify(row)).digest('base64url').slice(0, 22),
      };
    });
    await this.db.insertMany(PinRow, rows, [], { skipExisting: true });
  }

  /** The sentences of outside benchmarks and of fixed sets, translated or not. */
  benchmarkTexts(campaignId: number): Promise<string[]> {
    return this.texts(sql`
      SELECT unnest(texts) AS text FROM outside_set WHERE campaign_id = ${campaignId}
      UNION SELECT unnest(ARRAY[reference, pivot]) FROM sentence WHERE campaign_id = ${campaignId} AND position < 0`);
  }

  /** Every text that nothing may be trained on or prompted with. */
  async allTexts(campaignId: number): Promise<string[]> {
    const pinned = await this.texts(sql`
      SELECT DISTINCT unnest(ARRAY[reference, pivot, translation]) AS text FROM pin WHERE campaign_id = ${campaignId} AND split <> 'train'`);
    return [...pinned, ...(await this.benchmarkTexts(campaignId))];
  }

  private async texts(query: Sql): Promise<string[]> {
    return (
      await this.db.rows<{ text: string }>(
        sql`SELECT text FROM (${query}) texts WHERE text <> '' ORDER BY text COLLATE "C"`,
      )
    ).map(({ text }) => text);
  }
}
