import { setImmediate } from 'node:timers/promises';
import { DisjointSets } from '../near-duplicates/disjoint-sets.js';
import { nearDuplicateGroups } from '../near-duplicates/index.js';
import { TEXT_COLUMNS, type Texts, type Watch } from './rows.js';

/** For each row, the first row of its group: the rows that the same or nearly the same texts connect. */
export async function groupRows(rows: readonly Texts[], watch: Watch = {}): Promise<Int32Array> {
  const sets = new DisjointSets(rows.length);
  for (const [done, column] of TEXT_COLUMNS.entries()) {
    watch.onProgress?.('Finding near-duplicates', done, TEXT_COLUMNS.length);
    await setImmediate(undefined, { signal: watch.signal });
    nearDuplicateGroups(rows.map((row) => row[column] ?? '')).forEach((first, row) => sets.unite(first, row));
  }
  return sets.groups();
}
