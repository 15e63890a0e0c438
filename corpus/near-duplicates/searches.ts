import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../text/input-error.js';
import { builtFile } from '../built-file.js';
import { findNearDuplicates, nearDuplicateGroups } from './index.js';

/** For a match of each query among the texts; without queries, for the texts' groups. */
export interface Search {
  texts: string[];
  queries?: string[];
}

/** From here a second thread repays its start. */
export const ROWS_FOR_A_THREAD = 10_000;
/** From here the caller's thread only waits: it stays responsive, and each search's memory goes with its thread. */
const ROWS_FOR_THREADS_ONLY = 80_000;

export const search = ({ texts, queries }: Search): Int32Array =>
  queries ? findNearDuplicates(queries, texts) : nearDuplicateGroups(texts);

async function searchHere(asked: Search, signal?: AbortSignal): Promise<Int32Array> {
  await setImmediate(undefined, { signal });
  return search(asked);
}

async function searchOnThread(asked: Search, signal?: AbortSignal): Promise<Int32Array> {
  const worker = new Worker(builtFile('corpus/near-duplicates/search-worker.js'), {
    workerData: asked,
    execArgv: [],
  });
  try {
    const [answer] = (await once(worker, 'message', { signal })) as [Int32Array | string];
    if (typeof answer === 'string') throw new InputError(answer);
    return answer;
  } finally {
    await worker.terminate();
  }
}

/** The answers to several searches, two at a time where that is faster. Put the longest first. */
export async function searchAll(
  searches: readonly Search[],
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (done: number, total: number) => void },
): Promise<Int32Array[]> {
  const sizeOf = ({ texts, queries }: Search): number =>
    queries?.length === 0 || texts.length === 0 ? 0 : texts.length + (queries?.length ?? 0);
  const answers: Int32Array[] = [];
  let [next, done] = [0, 0];
  const work = async (rowsForAThread: number): Promise<void> => {
    for (; next < searches.length; done++) {
      onProgress?.(done, searches.length);
      const at = next++;
      const run = sizeOf(searches[at]) < rowsForAThread ? searchHere : searchOnThread;
      answers[at] = await run(searches[at], signal);
    }
  };
  await Promise.all([ROWS_FOR_A_THREAD, ROWS_FOR_THREADS_ONLY].map(work));
  return answers;
}
