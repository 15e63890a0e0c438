import { DisjointSets } from '../near-duplicates/disjoint-sets.js';
import { searchAll } from '../near-duplicates/searches.js';
import { TEXT_COLUMNS, type Texts, type Watch } from './rows.js';

/** For each row, the first row of its group: the rows that the same or nearly the same texts connect. */
export async function groupRows(
  rows: readonly Texts[],
  { signal, onProgress }: Watch = {},
): Promise<Int32Array> {
  const sets = new DisjointSets(rows.length);
  const byColumn = await searchAll(
    // Translations first: they repeat least, and so take longest.
    TEXT_COLUMNS.toReversed().map((column) => ({ texts: rows.map((row) => row[column] ?? '') })),
    { signal, onProgress: (done, total) => onProgress?.('Finding near-duplicates', done, total) },
  );
  for (const groups of byColumn) groups.forEach((first, row) => sets.unite(first, row));
  return sets.groups();
}
