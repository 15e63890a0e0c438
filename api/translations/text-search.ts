import type { Database } from '../database/database.js';
import { paced } from '../database/in-steps.js';
import { type Sql, sql } from '../database/sql.js';
import { textPattern } from '../database/text-pattern.js';

/**
 * The ids of the latest translations `t` that meet a condition and have the words, in any letter case, in their
 * text or their sentence. It reads back a stretch at a time, until it has at least `wanted` or there are no more.
 */
export async function searchTranslations(
  db: Database,
  condition: Sql,
  text: string,
  wanted: number,
): Promise<number[]> {
  const pattern = textPattern(text);
  let found: number[] = [];
  let before = 2 ** 31 - 1;
  await paced(async (size) => {
    const [{ ids, first }] = await db.rows<{ ids: number[] | null; first: number | null }>(sql`
      SELECT min(t.id) AS first, array_agg(t.id) FILTER (WHERE
          (SELECT text ~* ${pattern} FROM revision WHERE translation_id = t.id AND number = t.revision)
          OR (SELECT reference ~* ${pattern} OR pivot ~* ${pattern} FROM sentence WHERE id = t.sentence_id)) AS ids
      FROM (SELECT * FROM translation t WHERE ${condition} AND t.id < ${before} ORDER BY t.id DESC LIMIT ${size * 5}) t`);
    found = found.concat(ids ?? []);
    before = first!;
    return first !== null && found.length < wanted;
  });
  return found;
}
