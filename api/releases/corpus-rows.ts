import type { CorpusRow } from '../../corpus/index.js';
import type { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import type { LanguageRow } from '../languages/language.entities.js';
import { STANDING_VOTES } from '../translations/standing-votes.js';
import { CURRENT_REVISION } from '../translations/translation-views.js';

/** With the members who translated or fixed it, and those who approved it. */
export interface CreditedRow extends CorpusRow {
  writerIds: number[];
  approverIds: number[];
}

interface Stored extends Required<Omit<CreditedRow, 'only' | 'extra' | 'id' | 'pivotLanguage' | 'county'>> {
  id: number;
  pivotCode: string | null;
  isFixed: boolean;
  isVerified: boolean;
  origin: string;
  approvals: number;
  printed: string | null;
}

function asCorpusRow({
  isFixed,
  isVerified,
  origin,
  approvals,
  pivotCode,
  printed,
  ...row
}: Stored): CreditedRow {
  const isFitForTest = isVerified && !['book', 'draft'].includes(origin);
  return {
    ...row,
    pivotLanguage: pivotCode ?? undefined,
    only: isFitForTest ? (isFixed ? 'test' : undefined) : 'train',
    extra: {
      status: isVerified ? 'verified' : 'unverified',
      approvals: String(approvals),
      origin,
      ...(printed && { printed }),
    },
  };
}

/** A language's work as a release holds it: under pseudonyms. Counties go in the credits, from which they can be taken back. */
export function corpusRows(
  db: Database,
  { id, code }: LanguageRow,
  includeUnverified: boolean,
): Promise<CreditedRow[]> {
  const states = includeUnverified ? ['verified', 'pending', 'disputed'] : ['verified'];
  return db.inPages(
    (after, limit) => sql`
      SELECT t.id, ${code}::text AS language, s.reference, s.pivot, s.pivot_code, r.text AS translation,
        coalesce((SELECT name FROM variety WHERE id = t.variety_id), '') AS variety,
        coalesce((SELECT name FROM orthography WHERE id = t.orthography_id), '') AS orthography,
        m.pseudonym AS translator,
        s.fixed_set_id IS NOT NULL AS is_fixed, t.state = 'verified' AS is_verified, t.origin, t.approvals,
        ARRAY(SELECT DISTINCT author_id FROM revision WHERE translation_id = t.id AND number IN (1, r.ballot) AND NOT is_bulk_fix) AS writer_ids,
        ARRAY(SELECT voter_id FROM ${STANDING_VOTES} v WHERE v.ballot = r.ballot AND v.verdict = 'approve') AS approver_ids,
        (SELECT printed FROM mined_pair WHERE translation_id = t.id)
      FROM (SELECT * FROM translation WHERE language_id = ${id} AND id > ${after} AND state = ANY(${states}) ORDER BY id LIMIT ${limit}) t
      ${CURRENT_REVISION} JOIN sentence s ON s.id = t.sentence_id JOIN member m ON m.id = t.author_id ORDER BY t.id`,
    asCorpusRow,
  );
}
