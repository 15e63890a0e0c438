import { setImmediate as letOthersRun } from 'node:timers/promises';

/** Rows that one transaction writes in about a tenth of a second, on the embedded engine. */
const ROWS_A_STEP = 250;

/**
 * Writes many items in short transactions, since a long one would hold up the whole embedded database, or a language
 * on PostgreSQL. A run can be cut short and started again, so `write` must skip what is already there.
 */
export async function inSteps<Item>(
  items: Item[],
  write: (some: Item[], done: number) => Promise<unknown>,
  signal?: AbortSignal,
): Promise<void> {
  for (let done = 0; done < items.length; done += ROWS_A_STEP) {
    signal?.throwIfAborted();
    await write(items.slice(done, done + ROWS_A_STEP), done);
    await letOthersRun();
  }
}
