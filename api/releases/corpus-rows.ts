import type { CorpusRow } from '../../corpus/index.js';
import type { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { CURRENT_REVISION } from '../translations/translation-views.js';

const ROWS_PER_QUERY = 2000;

interface Stored extends Required<Omit<CorpusRow, 'only' | 'extra' | 'id' | 'pivotLanguage'>> {
  id: number;
  pivotCode: string | null;
  isFixed: boolean;
  isVerified: boolean;
  origin: string;
  approvals: number;
}

function asCorpusRow({ isFixed, isVerified, origin, approvals, pivotCode, ...row }: Stored): CorpusRow {
  const isFitForTest = isVerified && !['book', 'draft'].includes(origin);
  return {
    ...row,
    pivotLanguage: pivotCode ?? undefined,
    only: isFitForTest ? (isFixed ? 'test' : undefined) : 'train',
    extra: { status: isVerified ? 'verified' : 'unverified', approvals: String(approvals), origin },
  };
}

/** A campaign's work as a release holds it: under pseudonyms, and with a county only where its owner publishes it. */
export async function corpusRows(
  db: Database,
  campaignId: number,
  includeUnverified: boolean,
): Promise<CorpusRow[]> {
  const states = includeUnverified ? ['verified', 'pending', 'disputed'] : ['verified'];
  const rows: CorpusRow[] = [];
  for (const { id, code } of await db.rows<{ id: number; code: string }>(
    sql`SELECT id, code FROM language WHERE campaign_id = ${campaignId} ORDER BY id`,
  )) {
    // A page at a time, so that the embedded database serves others in between.
    for (let after = 0, page: Stored[]; after >= 0; after = page.at(-1)?.id ?? -1) {
      page = await db.rows<Stored>(sql`
        SELECT t.id, ${code}::text AS language, s.reference, s.pivot, s.pivot_code, r.text AS translation,
          coalesce((SELECT name FROM variety WHERE id = t.variety_id), '') AS variety,
          coalesce((SELECT name FROM orthography WHERE id = t.orthography_id), '') AS orthography,
          CASE WHEN m.publish_county THEN m.county ELSE '' END AS county, m.pseudonym AS translator,
          s.fixed_set_id IS NOT NULL AS is_fixed, t.state = 'verified' AS is_verified, t.origin, t.approvals
        FROM (
          SELECT * FROM translation WHERE language_id = ${id} AND id > ${after} AND state = ANY(${states})
          ORDER BY id LIMIT ${ROWS_PER_QUERY}) t
        ${CURRENT_REVISION} JOIN sentence s ON s.id = t.sentence_id JOIN member m ON m.id = t.author_id ORDER BY t.id`);
      rows.push(...page.map(asCorpusRow));
    }
  }
  return rows;
}
