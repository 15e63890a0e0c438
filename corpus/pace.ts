import { setImmediate } from 'node:timers/promises';

const SLICE_MILLISECONDS = 15;

/** Cuts long loops into slices, so that a server in the same process keeps answering and a cancel is noticed. */
export class Pace {
  private steps = 0;
  private restedAt = performance.now();

  constructor(
    private readonly signal?: AbortSignal,
    private readonly stepsPerCheck = 64,
  ) {}

  /** Ask at every step of a loop, and `await rest()` when it is true. */
  due(): boolean {
    return ++this.steps % this.stepsPerCheck === 0 && performance.now() - this.restedAt > SLICE_MILLISECONDS;
  }

  async rest(): Promise<void> {
    await setImmediate();
    this.signal?.throwIfAborted();
    this.restedAt = performance.now();
  }

  async each(count: number, step: (index: number) => void): Promise<void> {
    for (let index = 0; index < count; index++) {
      step(index);
      if (this.due()) await this.rest();
    }
  }
}

export interface LongWork {
  signal?: AbortSignal;
  onProgress?: (stage: string, done: number, total: number) => void;
}

/** Runs `step`, which may be slow, for each index, and tells of its progress at each rest. */
export async function paced(
  stage: string,
  total: number,
  { signal, onProgress }: LongWork,
  step: (index: number) => void,
): Promise<void> {
  signal?.throwIfAborted();
  const pace = new Pace(signal, 1);
  for (let index = 0; index < total; index++) {
    step(index);
    if (!pace.due()) continue;
    onProgress?.(stage, index + 1, total);
    await pace.rest();
  }
}
