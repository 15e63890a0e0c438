import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { paced } from '../database/in-steps.js';
import { andIf, type Sql, sql } from '../database/sql.js';
import { Needs } from './needs.js';
import type { RecountRow } from './recount.entities.js';
import { Tallies } from './tallies.js';

const EVERYTHING = { after: -(2 ** 31), before: 2 ** 31 - 1 };

const nextRows = ({ languageId, subject, after, before }: RecountRow): Sql =>
  subject === 'states'
    ? sql`SELECT id, id AS place FROM translation WHERE language_id = ${languageId} AND id > ${after} AND id < ${before} ORDER BY id`
    : sql`SELECT id, position AS place FROM sentence
        WHERE campaign_id = (SELECT campaign_id FROM language WHERE id = ${languageId}) AND position > ${after} AND position < ${before} ORDER BY position`;

/**
 * Brings a whole language into line with a changed setting, in short transactions. The change orders a recount in its
 * own transaction and finishes it afterwards; one that a crash cut short goes on from where it was.
 */
@Injectable()
export class Recounts {
  constructor(
    private readonly db: Database,
    private readonly needs: Needs,
    private readonly tallies: Tallies,
  ) {}

  /** The caller holds the language's lock, or has just added the language. */
  async order(
    languageId: number,
    subject: RecountRow['subject'],
    { after, before } = EVERYTHING,
  ): Promise<void> {
    await this.db.rows(sql`
      INSERT INTO recount (language_id, subject, after, before) VALUES (${languageId}, ${subject}, ${after}, ${before})
      ON CONFLICT (language_id, subject) DO UPDATE SET after = least(recount.after, ${after}), before = greatest(recount.before, ${before})`);
  }

  /** Those of a campaign, or all. Several processes can share the work. */
  async finish(campaignId?: number, signal?: AbortSignal): Promise<void> {
    const ordered = await this.db.rows<RecountRow>(sql`
      SELECT r.* FROM recount r JOIN language l ON l.id = r.language_id WHERE TRUE ${andIf(campaignId, sql`l.campaign_id = ${campaignId}`)}`);
    for (const recount of ordered) await paced(async (size) => !signal?.aborted && this.step(recount, size));
  }

  private step({ languageId, subject }: RecountRow, size: number): Promise<boolean> {
    const isThis = sql`language_id = ${languageId} AND subject = ${subject}`;
    return this.db.locked('language', languageId, async () => {
      const recount = await this.db.row<RecountRow>(sql`SELECT * FROM recount WHERE ${isThis}`);
      if (!recount) return false;
      const [{ ids, last }] = await this.db.rows<{ ids: number[] | null; last: number }>(
        sql`SELECT array_agg(id) AS ids, max(place) AS last FROM (${nextRows(recount)} LIMIT ${size}) next`,
      );
      if (!ids) {
        await this.db.rows(sql`DELETE FROM recount WHERE ${isThis}`);
        return false;
      }
      await (subject === 'states'
        ? this.tallies.recount(languageId, ids)
        : this.needs.refresh(languageId, ids));
      await this.db.rows(sql`UPDATE recount SET after = ${last} WHERE ${isThis}`);
      return true;
    });
  }
}
