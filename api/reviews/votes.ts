import { Injectable } from '@nestjs/common';
import type { Ballot } from '../../contract/index.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { ApiError } from '../http/api-error.js';
import type { MemberRow } from '../members/member.entities.js';
import type { TranslationRow } from '../translations/translation.entities.js';
import { Tallies } from '../translations/tallies.js';

interface Standing {
  ballot: number;
  authorId: number;
  ballotRead: number | null;
  isRepeat: boolean;
}

@Injectable()
export class Votes {
  constructor(
    private readonly db: Database,
    private readonly tallies: Tallies,
  ) {}

  /** Whether the vote was new. The caller holds the language's lock. */
  async cast(
    member: MemberRow,
    translation: TranslationRow,
    vote: Ballot,
    isRuling: boolean,
  ): Promise<boolean> {
    const { id, revision } = translation;
    const [{ ballot, authorId, ballotRead, isRepeat }] = await this.db.rows<Standing>(sql`
      SELECT r.ballot, (SELECT author_id FROM revision WHERE translation_id = ${id} AND number = r.ballot),
        (SELECT ballot FROM revision WHERE translation_id = ${id} AND number = ${vote.revision}) AS ballot_read,
        EXISTS (SELECT FROM vote WHERE voter_id = ${member.id} AND key = ${vote.key} AND translation_id = ${id}) AS is_repeat
      FROM revision r WHERE r.translation_id = ${id} AND r.number = ${revision}`);
    if (isRepeat) return false;
    if (translation.state === 'trial')
      throw new ApiError('not-ready', 'A trial is judged by approving or declining its author.');
    if (ballotRead !== ballot)
      throw new ApiError('stale-revision', 'The translation has changed since you read it.');
    const mayJudgeOwn = isRuling && vote.verdict !== 'approve';
    if (authorId === member.id && !mayJudgeOwn)
      throw new ApiError('own-work', 'Somebody else has to verify what you wrote.');
    await this.db.rows(sql`
      WITH freed AS (DELETE FROM review_lease WHERE translation_id = ${id} AND member_id = ${member.id})
      INSERT INTO vote (translation_id, ballot, voter_id, key, verdict, reason, comment, is_ruling, judged_before)
      VALUES (${id}, ${ballot}, ${member.id}, ${vote.key}, ${vote.verdict}, ${vote.verdict === 'reject' ? vote.reason : null}, ${vote.comment}, ${isRuling},
        ${vote.verdict} IN ('approve', 'reject') AND EXISTS (SELECT FROM vote WHERE translation_id = ${id} AND voter_id = ${member.id} AND verdict IN ('approve', 'reject')))`);
    await this.tallies.recount(translation.languageId, [id]);
    return true;
  }
}
