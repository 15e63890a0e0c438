import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { beforeAll, describe, expect, it } from 'vitest';
import { matchRatio } from '../../corpus/near-duplicates/index.js';
import { openEmbedder } from '../../models/embeddings/index.js';
import { selectSentences } from '../../selection/index.js';
import { seedPairs } from './seed-pairs.js';

// The last four are unlike the rest, so that some mean similarities are negative.
const CORPUS = [
  ...seedPairs(1300),
  ...[
    'Quarterly derivatives regulation remains uncertain',
    'Asymptotic eigenvalue estimates',
    'I love you so much!',
    'What is software?',
  ].map((reference, at) => ({ reference, pivot: `${'واژه '.repeat(at + 1)}دیگر ${at}` })),
];
const vectors = new Map<string, number[]>();

beforeAll(async () => {
  const embedder = await openEmbedder();
  await embedder.embedEach(
    CORPUS.map((pair) => pair.reference),
    (at, vector) => vectors.set(CORPUS[at].reference, [...vector]),
  );
});

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The formula as the paper has it, with no running sums and no bounds. */
function plainSelection(
  pairs: typeof CORPUS,
  start: typeof CORPUS,
  passed: number[],
  size: number,
  batch: number,
) {
  const bare = (pair: any) => pair.pivot.replace(/\p{P}/gu, '');
  const cosine = (a: any, b: any) => {
    const [one, other] = [vectors.get(a.reference)!, vectors.get(b.reference)!];
    return one.reduce((sum, value, at) => sum + value * other[at], 0);
  };
  const selected = [...start];
  const picks: { index: number; score: number }[][] = [];
  let left = [...pairs.keys()].filter((index) => !passed.includes(index));
  while (size > 0 && left.length > 0) {
    const scored = left.map((index) => ({
      index,
      score:
        mean(selected.map((other) => distance(bare(pairs[index]), bare(other)))) /
        Math.max(1e-6, mean(selected.map((other) => cosine(pairs[index], other)))),
    }));
    scored.sort((a, b) => b.score - a.score || a.index - b.index);
    const taken = [];
    while (scored.length > 0 && taken.length < Math.min(batch, size)) {
      const next = scored.shift()!;
      const pair = pairs[next.index];
      const twin = (other: any) =>
        matchRatio(pair.reference, other.reference) > 0.9 || matchRatio(pair.pivot, other.pivot) > 0.9;
      if (selected.some(twin)) continue;
      selected.push(pair);
      taken.push(next);
    }
    left = scored.map(({ index }) => index);
    size -= taken.length;
    picks.push(taken);
  }
  return picks;
}

function expectSame(picks: any[], firstBatch: number, expected: { index: number; score: number }[][]) {
  const byIndex = (a: any, b: any) => a.index - b.index;
  const wanted = expected
    .flatMap((batch, at) => batch.map((pick) => ({ ...pick, batch: firstBatch + at })))
    .sort(byIndex);
  const got = picks.filter((pick) => pick.batch >= firstBatch).sort(byIndex);
  expect(got.map(({ index, batch }) => [index, batch])).toEqual(
    wanted.map(({ index, batch }) => [index, batch]),
  );
  got.forEach((pick, at) => expect(pick.score / wanted[at].score).toBeCloseTo(1, 8));
}

describe('the parme strategy', () => {
  it('equals a plain implementation of the formula', async () => {
    const settings = fc.record({
      skip: fc.oneof(fc.nat(200), fc.integer({ min: 1200, max: 1295 })),
      size: fc.integer({ min: 12, max: 30 }),
      batch: fc.integer({ min: 4, max: 10 }),
      seed: fc.nat(),
      threads: fc.integer({ min: 1, max: 3 }),
    });
    const property = fc.asyncProperty(settings, async ({ skip, ...options }) => {
      const pairs = CORPUS.slice(skip);
      const { picks } = await selectSentences(pairs, { ...options, filter: false });
      const first = picks.filter((pick) => pick.batch === 1).map((pick) => pick.index);
      const start = first.map((index) => pairs[index]);
      expectSame(picks, 2, plainSelection(pairs, start, first, options.size - first.length, options.batch));
    });
    await fc.assert(property, { numRuns: 8 });
  });

  it('scores against an earlier selection from the first batch on, and ranks a dissimilar pair first', async () => {
    const [earlier, pairs] = [CORPUS.slice(1301, 1302), CORPUS.slice(1200, 1300)];
    const { picks } = await selectSentences(pairs, { size: 9, batch: 3, earlier, filter: false });
    expectSame(picks, 1, plainSelection(pairs, earlier, [], 9, 3));
    expect(Math.max(...picks.filter((pick) => pick.batch === 1).map((pick) => pick.score!))).toBeGreaterThan(
      1e6,
    );
  });

  it('gives the same at any number of threads, and something else for another seed', async () => {
    const run = (threads: number, seed = 5) =>
      selectSentences(CORPUS, { size: 500, batch: 100, seed, threads });
    const one = await run(1);
    expect(await run(4)).toEqual(one);
    expect((await run(1, 6)).picks).not.toEqual(one.picks);
  });

  it('doubles its batches, and hands each out shuffled', async () => {
    const { picks, report } = await selectSentences(CORPUS, { size: 800 });
    expect(report.batches).toEqual([250, 500, 50]);
    expect(picks.map((pick) => pick.order)).toEqual([...picks.keys()]);
    expect(picks.map((pick) => pick.batch)).toEqual(picks.map((pick) => pick.batch).sort());
    const scores = picks.filter((pick) => pick.batch === 2).map((pick) => pick.score!);
    const falls = scores.filter((score, at) => score < scores[at - 1]).length;
    expect(falls / scores.length).toBeCloseTo(0.5, 1);
  });
});
