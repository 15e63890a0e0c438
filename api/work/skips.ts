import { Injectable } from '@nestjs/common';
import type { SkipReason } from '../../contract/index.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import type { Speaker } from '../members/speaker.js';
import { Sentences } from '../sentences/sentences.js';

const BROKEN: SkipReason[] = ['nonsense', 'errors', 'mismatch'];

@Injectable()
export class Skips {
  constructor(
    private readonly db: Database,
    private readonly sentences: Sentences,
  ) {}

  async skip(member: Speaker, sentenceId: number, reason: SkipReason, note: string): Promise<void> {
    const sentence = await this.sentences.onOffer(member.campaignId, sentenceId);
    await this.db.rows(sql`
      WITH freed AS (DELETE FROM lease WHERE sentence_id = ${sentenceId} AND member_id = ${member.id})
      INSERT INTO skip (sentence_id, member_id, reason, note) VALUES (${sentenceId}, ${member.id}, ${reason}, ${note})
      ON CONFLICT (sentence_id, member_id) DO UPDATE SET reason = excluded.reason, note = excluded.note`);
    // A benchmark is translated whole, whatever its faults.
    if (!BROKEN.includes(reason) || sentence.state !== 'open' || sentence.fixedSetId) return;
    // Counted after the skip is committed, so that the last of several at once sees them all.
    const [{ isBroken }] = await this.db.rows<{ isBroken: boolean }>(sql`
      SELECT count(*) >= (SELECT retire_after FROM campaign WHERE id = ${member.campaignId}) AS is_broken
      FROM skip k JOIN member m ON m.id = k.member_id
      WHERE k.sentence_id = ${sentenceId} AND k.reason = ANY(${BROKEN}) AND m.state = 'active'`);
    if (isBroken) await this.sentences.setState({ campaignId: member.campaignId }, sentenceId, 'retired');
  }
}
