import type { Database } from '../database/database.js';
import { paced } from '../database/in-steps.js';
import { sql } from '../database/sql.js';

interface Pattern {
  languages: number[];
  count: number;
  last: number;
}

/** For each two languages, the sentences that both have translated. It reads only an index. */
export async function coverage(db: Database, ids: number[]): Promise<number[][]> {
  const shared = ids.map(() => ids.map(() => 0));
  let after = 0;
  await paced(async (size) => {
    const patterns = await db.rows<Pattern>(sql`
      SELECT languages, count(*), max(sentence_id) AS last FROM (
        SELECT sentence_id, array_agg(language_id) AS languages FROM translation
        WHERE sentence_id > ${after} AND language_id + 0 = ANY(${ids}) AND state NOT IN ('trial', 'rejected')
        GROUP BY sentence_id ORDER BY sentence_id LIMIT ${size * 10}) sentences
      GROUP BY 1`);
    for (const { languages, count, last } of patterns) {
      const places = [...new Set(languages)].map((id) => ids.indexOf(id));
      for (const row of places) for (const column of places) shared[row][column] += count;
      after = Math.max(after, last);
    }
    return patterns.length > 0;
  });
  return shared;
}
