import { Controller } from '@nestjs/common';
import { listSentences, retireSentence } from '../../contract/index.js';
import { Database } from '../database/database.js';
import { andIf, sql } from '../database/sql.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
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
    const matching = sql`FROM sentence WHERE campaign_id = ${params.campaignId} AND position IS NOT NULL
      ${andIf(retired !== undefined, sql`(state = 'retired') = ${retired}`)}`;
    const [{ total }] = await this.db.rows<{ total: number }>(sql`SELECT count(*) AS total ${matching}`);
    const sentences = await this.db.rows(sql`
      SELECT s.*, s.state = 'retired' AS is_retired, (SELECT count(*) FROM skip WHERE sentence_id = s.id) AS skips
      FROM (SELECT * ${matching} ORDER BY position OFFSET ${offset} LIMIT ${limit}) s ORDER BY position`);
    return { total, sentences };
  }

  @Serves(retireSentence)
  retire({ member, params, body }: Call<typeof retireSentence>): Reply<typeof retireSentence> {
    return this.sentences.setState(member, params.sentenceId, body.isRetired ? 'retired' : 'kept');
  }
}
