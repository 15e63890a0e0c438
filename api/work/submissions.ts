import { Injectable } from '@nestjs/common';
import type { Wording } from '../../contract/index.js';
import { forbidden } from '../access/permissions.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { invalidField } from '../http/api-error.js';
import type { Speaker } from '../members/speaker.js';
import { Sentences } from '../sentences/sentences.js';
import { Revisions } from '../translations/revisions.js';
import type { TranslationRow } from '../translations/translation.entities.js';
import { Needs } from '../translations/needs.js';

export interface Submission extends Wording {
  key: string;
  sentenceId: number;
  sourceCode?: string;
}

export interface Receipt {
  translationId: number;
  outcome: 'saved' | 'unchanged' | 'conflict';
}

@Injectable()
export class Submissions {
  constructor(
    private readonly db: Database,
    private readonly sentences: Sentences,
    private readonly revisions: Revisions,
    private readonly needs: Needs,
  ) {}

  /** No lease is needed: work that arrives late is kept. */
  async submit(member: Speaker, submission: Submission): Promise<Receipt> {
    const { sentenceId, sourceCode } = submission;
    const sentence = await this.sentences.onOffer(member.campaignId, sentenceId);
    if (sourceCode && ![sentence.referenceCode, sentence.pivotCode].includes(sourceCode))
      throw invalidField('sourceCode', 'The sentence has no text in this language');
    return this.db.locked('language', member.languageId, async () => {
      const earlier = await this.db.row<TranslationRow>(sql`
        WITH freed AS (DELETE FROM lease WHERE sentence_id = ${sentenceId} AND member_id = ${member.id})
        SELECT * FROM translation
        WHERE sentence_id = ${sentenceId} AND author_id = ${member.id} AND language_id = ${member.languageId} ORDER BY id LIMIT 1`);
      if (earlier)
        return {
          translationId: earlier.id,
          outcome: await this.revisions.keepBeside(member, earlier, submission),
        };
      return { translationId: await this.create(member, submission), outcome: 'saved' };
    });
  }

  private async create(
    member: Speaker,
    { key, sentenceId, sourceCode, text, alternatives, note }: Submission,
  ): Promise<number> {
    // Read again under the lock: an approval may have come since the request began.
    const isTrial = member.state === 'applied' && (await this.isOnTrial(member));
    const [{ translationId }] = await this.db.rows<{ translationId: number }>(sql`
      WITH created AS (
        INSERT INTO translation (sentence_id, language_id, author_id, variety_id, orthography_id, source_code, origin, state)
        VALUES (${sentenceId}, ${member.languageId}, ${member.id}, ${member.varietyId}, ${member.orthographyId}, ${sourceCode},
          coalesce((
            SELECT 'draft' FROM draft
            WHERE sentence_id = ${sentenceId} AND language_id = ${member.languageId} AND ${member.id} = ANY(shown_to)), 'volunteer'),
          ${isTrial ? 'trial' : 'pending'})
        RETURNING id)
      INSERT INTO revision (translation_id, number, ballot, author_id, key, text, alternatives, note)
      SELECT id, 1, 1, ${member.id}, ${key}, ${text}, ${alternatives}, ${note} FROM created RETURNING translation_id`);
    await this.needs.refresh(member.languageId, [sentenceId]);
    return translationId;
  }

  private async isOnTrial(member: Speaker): Promise<boolean> {
    const [{ state, isFinished }] = await this.db.rows<{ state: string; isFinished: boolean }>(sql`
      SELECT m.state, (SELECT count(*) FROM translation WHERE author_id = m.id) >= c.trial_sentences AS is_finished
      FROM member m JOIN campaign c ON c.id = m.campaign_id WHERE m.id = ${member.id}`);
    if (state !== 'active' && isFinished)
      throw forbidden('The trial is complete. A lead has yet to approve you.');
    return state !== 'active';
  }
}
