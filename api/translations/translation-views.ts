import { Injectable } from '@nestjs/common';
import type { Translation } from '../../contract/index.js';
import { leadsLanguage } from '../access/permissions.js';
import { Database } from '../database/database.js';
import { andIf, type Sql, sql } from '../database/sql.js';
import { ApiError } from '../http/api-error.js';
import type { MemberRow } from '../members/member.entities.js';
import { STANDING_VOTES } from './standing-votes.js';
import type { TranslationRow } from './translation.entities.js';

/** Joins translation `t` to its current revision `r`. */
export const CURRENT_REVISION: Sql = sql`JOIN revision r ON r.translation_id = t.id AND r.number = t.revision`;

export const NEEDS_ATTENTION: Sql = sql`(t.state IN ('rejected', 'disputed') OR t.conflict IS NOT NULL OR (t.state = 'pending' AND t.objections > 0))`;

/** An applicant sees their own work, and only leads see other people's trials. */
export function visibleTo(member: MemberRow): Sql {
  if (member.state !== 'active') return sql`t.author_id = ${member.id}`;
  if (member.role === 'coordinator')
    return sql`t.language_id IN (SELECT id FROM language WHERE campaign_id = ${member.campaignId})`;
  return sql`t.language_id = ${member.languageId} ${andIf(!leadsLanguage(member, member.languageId), sql`t.state <> 'trial'`)}`;
}

const missing = (): ApiError => new ApiError('not-found', 'There is no such translation.');

/** Translations as one member may see them. */
@Injectable()
export class TranslationViews {
  constructor(private readonly db: Database) {}

  /** Runs work on a translation while its language is locked, then shows the result. */
  async change(
    member: MemberRow,
    id: number,
    work: (translation: TranslationRow) => Promise<void>,
  ): Promise<Translation> {
    const find = async (): Promise<TranslationRow> => {
      const translation = await this.db.row<TranslationRow>(
        sql`SELECT * FROM translation t WHERE t.id = ${id} AND ${visibleTo(member)}`,
      );
      if (!translation) throw missing();
      return translation;
    };
    const languageId = member.role === 'coordinator' ? (await find()).languageId : member.languageId!;
    await this.db.locked('language', languageId, async () => work(await find()));
    return this.one(member, id);
  }

  async one(member: MemberRow, id: number): Promise<Translation> {
    const [translation] = await this.list(member, sql`t.id = ${id}`, sql``);
    if (!translation) throw missing();
    return translation;
  }

  /** The condition may name translation `t`, its sentence `s` and its current revision `r`. */
  list(member: MemberRow, condition: Sql, order: Sql): Promise<Translation[]> {
    return this.db.rows<Translation>(sql`
      SELECT t.id, t.language_id, t.variety_id, t.orthography_id, t.origin, t.state, t.approvals, t.revision, t.conflict,
        json_build_object('id', s.id, 'reference', s.reference, 'pivot', s.pivot, 'pivotCode', s.pivot_code) AS sentence,
        (SELECT json_agg(json_build_object(
            'number', h.number, 'author', (SELECT pseudonym FROM member WHERE id = h.author_id), 'isMine', h.author_id = ${member.id},
            'text', h.text, 'alternatives', h.alternatives, 'note', h.note, 'basedOn', h.based_on,
            'isBulkFix', h.is_bulk_fix, 'createdAt', h.created_at) ORDER BY h.number)
          FROM revision h WHERE h.translation_id = t.id) AS revisions,
        (SELECT coalesce(json_agg(json_build_object(
            'revision', CASE v.ballot WHEN r.ballot THEN r.number ELSE v.ballot END,
            'voter', (SELECT pseudonym FROM member WHERE id = v.voter_id), 'isMine', v.voter_id = ${member.id},
            'verdict', v.verdict, 'reason', v.reason, 'comment', v.comment, 'isRuling', v.is_ruling) ORDER BY v.id), '[]')
          FROM ${STANDING_VOTES} v) AS votes
      FROM translation t JOIN sentence s ON s.id = t.sentence_id ${CURRENT_REVISION}
      WHERE ${visibleTo(member)} AND ${condition} ${order}`);
  }
}
