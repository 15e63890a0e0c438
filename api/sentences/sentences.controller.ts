import { Controller } from '@nestjs/common';
import { listSentences, type ResponseOf, retireSentence } from '../../contract/index.js';
import { Database } from '../database/database.js';
import { paced } from '../database/in-steps.js';
import { andIf, type Sql, sql } from '../database/sql.js';
import { textPattern } from '../database/text-pattern.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { sentenceTotals } from '../totals/sentence-totals.js';
import { Sentences } from './sentences.js';

@Controller()
export class SentencesController {
  constructor(
    private readonly db: Database,
    private readonly sentences: Sentences,
  ) {}

  @Serves(listSentences)
  async list({ params: { campaignId }, query }: Call<typeof listSentences>): Reply<typeof listSentences> {
    const { retired, text, offset, limit } = query;
    const isListed = sql`campaign_id = ${campaignId} AND position IS NOT NULL
      ${andIf(retired, sql`state = 'retired'`)} ${andIf(retired === false, sql`state <> 'retired'`)}`;
    if (text) {
      const found = await this.search(isListed, text);
      return { total: found.length, sentences: await this.describe(found.slice(offset, offset + limit)) };
    }
    const totals = await sentenceTotals(this.db, campaignId);
    // The offset is walked in an index, without reading the sentences that it passes.
    const ids = await this.db.ids(sql`
      SELECT id FROM sentence WHERE ${isListed} AND position >= (
        SELECT position FROM sentence WHERE ${isListed} ORDER BY position OFFSET ${offset} LIMIT 1)
      ORDER BY position LIMIT ${limit}`);
    return {
      total: (retired ? 0 : totals.sentences) + (retired === false ? 0 : totals.retired),
      sentences: await this.describe(ids),
    };
  }

  @Serves(retireSentence)
  retire({ member, params, body }: Call<typeof retireSentence>): Reply<typeof retireSentence> {
    return this.sentences.setState(member, params.sentenceId, body.isRetired ? 'retired' : 'kept');
  }

  /** The ids of all that have the words, in the queue's order. */
  private async search(isListed: Sql, text: string): Promise<number[]> {
    const pattern = textPattern(text);
    const found: number[][] = [];
    let after = -(2 ** 31);
    await paced(async (size) => {
      const [{ ids, last }] = await this.db.rows<{ ids: number[] | null; last: number | null }>(sql`
        SELECT max(position) AS last, array_agg(id ORDER BY position) FILTER (WHERE reference ~* ${pattern} OR pivot ~* ${pattern}) AS ids
        FROM (SELECT * FROM sentence WHERE ${isListed} AND position > ${after} ORDER BY position LIMIT ${size * 5}) stretch`);
      found.push(ids ?? []);
      after = last!;
      return last !== null;
    });
    return found.flat();
  }

  private describe(ids: number[]): Promise<ResponseOf<typeof listSentences>['sentences']> {
    return this.db.rows(sql`
      SELECT s.*, s.state = 'retired' AS is_retired, (SELECT count(*) FROM skip WHERE sentence_id = s.id) AS skips
      FROM sentence s WHERE id = ANY(${ids}) ORDER BY position`);
  }
}
