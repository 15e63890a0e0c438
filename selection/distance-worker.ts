import { parentPort } from 'node:worker_threads';
import type { DistanceJob } from './distance-pool.js';
import { editDistanceSums } from './edit-distance.js';

const batches: string[][] = [];

parentPort!.on('message', ({ newBatches, candidates }: DistanceJob) => {
  batches.push(...newBatches);
  const sums = new Float64Array(candidates.length);
  const starts = [...new Set(candidates.map(({ from }) => from))].sort((a, b) => a - b);
  // Batches that the same candidates lack go to the kernel together, which fills its blocks better.
  starts.forEach((start, step) => {
    const lacking = candidates.flatMap(({ from }, at) => (from <= start ? [at] : []));
    const selected = batches.slice(start, starts[step + 1]).flat();
    const texts = lacking.map((at) => candidates[at].text);
    editDistanceSums(texts, selected).forEach((sum, row) => (sums[lacking[row]] += sum));
  });
  parentPort!.postMessage(sums);
});
