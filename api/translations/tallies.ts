import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { CURRENT_REVISION } from './translation-views.js';
import { Needs } from './needs.js';
import { STANDING_VOTES } from './standing-votes.js';
import { type Tally, tally } from './tally.js';

interface Counted extends Tally {
  id: number;
  sentenceId: number;
  quorum: number;
  isPreverified: boolean;
  votes: Parameters<typeof tally>[0];
}

/** The only writer of a translation's state once it is past its trial. */
@Injectable()
export class Tallies {
  constructor(
    private readonly db: Database,
    private readonly needs: Needs,
  ) {}

  /** The caller holds the language's lock. */
  async recount(languageId: number, translationIds: number[]): Promise<void> {
    const translations = await this.db.rows<Counted>(sql`
      SELECT t.id, t.sentence_id, t.state, t.approvals, t.objections,
        (SELECT quorum FROM language WHERE id = ${languageId}),
        b.is_preverified,
        (SELECT coalesce(json_agg(json_build_object('verdict', v.verdict, 'isRuling', v.is_ruling) ORDER BY v.id), '[]')
          FROM ${STANDING_VOTES} v
          -- A merge of translators can make a voter the author.
          WHERE v.ballot = b.number AND (v.voter_id <> b.author_id OR v.verdict <> 'approve')) AS votes
      FROM translation t ${CURRENT_REVISION} JOIN revision b ON b.translation_id = t.id AND b.number = r.ballot
      WHERE t.language_id = ${languageId} AND t.state <> 'trial' AND t.id = ANY(${translationIds})`);
    const changes = translations
      .map((was) => ({ was, now: tally(was.votes, was.quorum, was.isPreverified) }))
      .filter(
        ({ was, now }) =>
          was.state !== now.state || was.approvals !== now.approvals || was.objections !== now.objections,
      );
    if (changes.length === 0) return;
    await this.db.rows(sql`
      UPDATE translation t SET state = c.state, approvals = c.approvals, objections = c.objections
      FROM unnest(
        ${changes.map(({ was }) => was.id)}::int[], ${changes.map(({ now }) => now.state)}::text[],
        ${changes.map(({ now }) => now.approvals)}::int[], ${changes.map(({ now }) => now.objections)}::int[]
      ) AS c(id, state, approvals, objections) WHERE t.id = c.id`);
    const affected = changes.filter(
      ({ was, now }) => (was.state === 'rejected') !== (now.state === 'rejected'),
    );
    if (affected.length > 0)
      await this.needs.refresh(
        languageId,
        affected.map(({ was }) => was.sentenceId),
      );
  }
}
