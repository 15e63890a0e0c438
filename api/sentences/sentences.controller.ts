import { Controller } from '@nestjs/common';
import { listSentences, retireSentence } from '../../contract/index.js';
import { Database } from '../database/database.js';
import { andIf, sql } from '../database/sql.js';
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
  async list({
    params,
    query: { retired, offset, limit },
  }: Call<typeof listSentences>): Reply<typeof listSentences> {
    const totals = await sentenceTotals(this.db, params.campaignId);
    const total = (retired ? 0 : totals.sentences) + (retired === false ? 0 : totals.retired);
    const isListed = sql`campaign_id = ${params.campaignId}
      ${andIf(retired, sql`state = 'retired'`)} ${andIf(retired === false, sql`state <> 'retired'`)}`;
    // The offset is walked in an index, without reading the sentences that it passes.
    const sentences = await this.db.rows(sql`
      SELECT s.*, s.state = 'retired' AS is_retired, (SELECT count(*) FROM skip WHERE sentence_id = s.id) AS skips
      FROM sentence s WHERE ${isListed} AND position >= (
        SELECT position FROM sentence WHERE ${isListed} AND position IS NOT NULL ORDER BY position OFFSET ${offset} LIMIT 1)
      ORDER BY position LIMIT ${limit}`);
    return { total, sentences };
  }

  @Serves(retireSentence)
  retire({ member, params, body }: Call<typeof retireSentence>): Reply<typeof retireSentence> {
    return this.sentences.setState(member, params.sentenceId, body.isRetired ? 'retired' : 'kept');
  }
}
