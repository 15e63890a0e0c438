import { setImmediate } from 'node:timers/promises';

const SLICE_MILLISECONDS = 15;
const STEPS_PER_CHECK = 64;

/** Cuts long loops into slices, so that a server in the same process keeps answering and a cancel is noticed. */
export class Pace {
  private steps = 0;
  private restedAt = performance.now();

  constructor(private readonly signal?: AbortSignal) {}

  /** Ask at every step of a loop, and `await rest()` when it is true. */
  due(): boolean {
    return ++this.steps % STEPS_PER_CHECK === 0 && performance.now() - this.restedAt > SLICE_MILLISECONDS;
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
