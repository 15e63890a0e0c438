import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../text/input-error.js';
import { builtFile } from '../built-file.js';
import { DisjointSets } from '../near-duplicates/disjoint-sets.js';
import { nearDuplicateGroups } from '../near-duplicates/index.js';
import { TEXT_COLUMNS, type Texts, type Watch } from './rows.js';

/** From here a second thread repays its start. */
export const ROWS_FOR_A_THREAD = 10_000;
/** From here the caller's thread only waits: it stays responsive, and each column's memory goes with its thread. */
const ROWS_FOR_THREADS_ONLY = 80_000;

async function groupHere(texts: string[], signal?: AbortSignal): Promise<Int32Array> {
  await setImmediate(undefined, { signal });
  return nearDuplicateGroups(texts);
}

async function groupOnThread(texts: string[], signal?: AbortSignal): Promise<Int32Array> {
  const worker = new Worker(builtFile('corpus/splits/group-worker.js'), { workerData: texts, execArgv: [] });
  try {
    const [answer] = (await once(worker, 'message', { signal })) as [Int32Array | string];
    if (typeof answer === 'string') throw new InputError(answer);
    return answer;
  } finally {
    await worker.terminate();
  }
}

/** For each row, the first row of its group: the rows that the same or nearly the same texts connect. */
export async function groupRows(rows: readonly Texts[], watch: Watch = {}): Promise<Int32Array> {
  const sets = new DisjointSets(rows.length);
  // Translations first: they repeat least, and so take longest.
  const waiting = TEXT_COLUMNS.toReversed();
  let done = 0;
  const work = async (group: typeof groupHere): Promise<void> => {
    for (let column; (column = waiting.shift()); done++) {
      watch.onProgress?.('Finding near-duplicates', done, TEXT_COLUMNS.length);
      const groups = await group(
        rows.map((row) => row[column!] ?? ''),
        watch.signal,
      );
      groups.forEach((first, row) => sets.unite(first, row));
    }
  };
  const second = rows.length < ROWS_FOR_THREADS_ONLY ? groupHere : groupOnThread;
  await Promise.all((rows.length < ROWS_FOR_A_THREAD ? [groupHere] : [groupOnThread, second]).map(work));
  return sets.groups();
}
