import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { builtFile } from '../corpus/built-file.js';

export interface DistanceJob {
  newBatches: string[][];
  /** `from` is the first batch that the candidate has not been compared with. */
  candidates: { text: string; from: number }[];
}

/** With fewer, a thread spends more time on setting up the kernel's blocks than it saves. */
const LEAST_CANDIDATES_A_THREAD = 128;

/** Threads that sum candidates' distances to the batches selected so far. They start when first needed. */
export class DistancePool {
  private readonly batches: string[][] = [];
  private readonly workers: { worker: Worker; batchesSent: number }[] = [];

  constructor(
    private readonly threads: number = availableParallelism(),
    private readonly signal?: AbortSignal,
  ) {}

  get batchCount(): number {
    return this.batches.length;
  }

  addBatch(texts: string[]): void {
    this.batches.push(texts);
  }

  async sums(candidates: DistanceJob['candidates']): Promise<number[]> {
    const shares = Math.min(this.threads, Math.ceil(candidates.length / LEAST_CANDIDATES_A_THREAD));
    const results = await Promise.all(
      Array.from({ length: shares }, (_, share) =>
        this.run(
          share,
          candidates.filter((_, at) => at % shares === share),
        ),
      ),
    );
    return candidates.map((_, at) => results[at % shares][Math.floor(at / shares)]);
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map(({ worker }) => worker.terminate()));
  }

  private async run(thread: number, candidates: DistanceJob['candidates']): Promise<Float64Array> {
    const slot = (this.workers[thread] ??= {
      // The parent's flags, such as --input-type, need not suit a worker.
      worker: new Worker(builtFile('selection/distance-worker.js'), { execArgv: [] }),
      batchesSent: 0,
    });
    const job: DistanceJob = { newBatches: this.batches.slice(slot.batchesSent), candidates };
    slot.batchesSent = this.batches.length;
    slot.worker.postMessage(job);
    const [sums] = await once(slot.worker, 'message', { signal: this.signal });
    return sums as Float64Array;
  }
}
