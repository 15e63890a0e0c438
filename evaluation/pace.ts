import { setImmediate } from 'node:timers/promises';

export interface LongWork {
  signal?: AbortSignal;
  onProgress?: (stage: string, done: number, total: number) => void;
}

const TURN_MS = 30;

/** Runs `step` for each index, pausing now and then so that a server keeps answering and can cancel. */
export async function paced(
  stage: string,
  total: number,
  { signal, onProgress }: LongWork,
  step: (index: number) => void,
): Promise<void> {
  signal?.throwIfAborted();
  for (let index = 0, since = performance.now(); index < total; index++) {
    step(index);
    if (performance.now() - since < TURN_MS) continue;
    onProgress?.(stage, index + 1, total);
    await setImmediate();
    signal?.throwIfAborted();
    since = performance.now();
  }
}
