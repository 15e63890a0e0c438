// The top 512 of PARME's Southern Kurdish train set for each test sentence. The loop is timed on a few of them.
import { isDeepStrictEqual } from 'node:util';
import { ChrfIndex } from '../../evaluation/few-shot/chrf-index.js';
import { askPeer, rawColumn } from '../sacrebleu.js';

const COUNT = 512;
const LOOPED = 8;

export function run(): void {
  const rows: Record<string, object> = {};
  for (const [side, column] of Object.entries({ English: 0, 'Southern Kurdish': 2 })) {
    const examples = rawColumn('parme/published-splits/SDH-train.tsv', column);
    const queries = rawColumn('parme/published-splits/SDH-test.tsv', column);
    const start = performance.now();
    const index = new ChrfIndex(examples);
    const built = performance.now();
    const rankings = queries.map((query) => index.search(query, COUNT).map((ranked) => ranked.index));
    const ours = (performance.now() - start) / queries.length;

    const isLooped = (_: unknown, at: number): boolean => at % Math.ceil(queries.length / LOOPED) === 0;
    const job = { examples, queries: queries.filter(isLooped), count: COUNT };
    const peer = askPeer<{ seconds: number; rankings: number[][] }>('sacrebleu_retrieval.py', job);
    if (!isDeepStrictEqual(peer.rankings, rankings.filter(isLooped)))
      throw new Error(`The rankings differ for ${side}.`);
    const theirs = (peer.seconds * 1000) / job.queries.length;
    rows[side] = {
      examples: examples.length,
      'index ms': Math.round(built - start),
      'ms a query, index included': Number(ours.toFixed(2)),
      'sacreBLEU ms a query': Math.round(theirs),
      ratio: Math.round(theirs / ours),
    };
  }
  console.table(rows);
}
