import type { Inventory } from '../../contract/index.js';
import { type CharacterCounts, countCharacters, inventoryFindings } from '../../text/inventory.js';
import type { Database } from '../database/database.js';
import { inSteps } from '../database/in-steps.js';
import { sql } from '../database/sql.js';

type Writer = Pick<Inventory[number], 'memberId' | 'pseudonym' | 'orthographyId' | 'translations'> & {
  letters: string | null;
};

/** The characters that each person has written in each orthography, those with most to look at first. */
export async function takeInventory(db: Database, languageId: number): Promise<Inventory> {
  const writers = new Map<string, Writer & { counts: CharacterCounts }>();
  await inSteps(
    await db.ids(sql`SELECT id FROM translation WHERE language_id = ${languageId}`),
    async (ids) => {
      const parts = await db.rows<Writer & { text: string }>(sql`
      SELECT author_id AS member_id, orthography_id, count(*) AS translations,
        string_agg((SELECT text FROM revision WHERE translation_id = t.id AND number = t.revision), '') AS text,
        (SELECT pseudonym FROM member WHERE id = t.author_id), (SELECT letters FROM orthography WHERE id = t.orthography_id)
      FROM translation t WHERE id = ANY(${ids}) AND state <> 'rejected' GROUP BY author_id, orthography_id`);
      for (const { text, translations, ...who } of parts) {
        const key = `${who.memberId} ${who.orthographyId}`;
        const writer = writers.get(key) ?? { ...who, translations: 0, counts: new Map() };
        writers.set(key, writer);
        writer.translations += translations;
        for (const [character, count] of countCharacters(text))
          writer.counts.set(character, (writer.counts.get(character) ?? 0) + count);
      }
    },
  );
  const everyone = [...writers.values()].map(({ counts }) => counts);
  return [...writers.values()]
    .map(({ counts, letters, ...writer }) => ({
      ...writer,
      characters: [...counts]
        .map(([character, count]) => ({ character, count }))
        .sort((a, b) => b.count - a.count),
      findings: inventoryFindings(counts, everyone, letters ?? ''),
    }))
    .sort((a, b) => (b.findings[0]?.count ?? 0) - (a.findings[0]?.count ?? 0) || a.memberId - b.memberId);
}
