// The kernel beside RapidFuzz and fastest-levenshtein, each on one thread, with the sums checked to be equal.
import { deepStrictEqual } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { distance } from 'fastest-levenshtein';
import { seededRandom, shuffle } from '../../corpus/random.js';
import { editDistanceSums } from '../../selection/index.js';
import { bestOf, timePython } from '../harness.js';
import { seedPairs, workFile } from '../seed-pairs.js';

const CANDIDATES = 10_000;
const SELECTED = 3000;
/** fastest-levenshtein would take a minute for them all. */
const SLOW_PEER_CANDIDATES = 300;

async function compare(input: string, texts: string[]): Promise<Record<string, string>> {
  shuffle(texts, seededRandom(1));
  const [candidates, selected] = [texts.slice(0, CANDIDATES), texts.slice(-SELECTED)];
  let sums: number[] = [];
  const ours = await bestOf(3, () => (sums = editDistanceSums(candidates, selected)));

  const task = workFile('edit-distance.json');
  writeFileSync(task, JSON.stringify({ candidates, selected }));
  const { stdout } = timePython(['bench/peers/edit_distance.py', task], ['rapidfuzz', 'numpy']);
  const rapidFuzz = JSON.parse(stdout) as { version: string; seconds: number; sums: number[] };
  deepStrictEqual(sums, rapidFuzz.sums);

  const few = candidates.slice(0, SLOW_PEER_CANDIDATES);
  let plain: number[] = [];
  const fewSeconds = await bestOf(2, () => {
    plain = few.map((text) => selected.reduce((sum, other) => sum + distance(text, other), 0));
  });
  deepStrictEqual(sums.slice(0, few.length), plain);

  const rate = (seconds: number): string =>
    ((candidates.length * selected.length) / seconds / 1e6).toFixed(2);
  const peer = (seconds: number): string => `${rate(seconds)} (${(seconds / ours).toFixed(1)}x)`;
  return {
    'million pairs a second': input,
    Hamzaban: rate(ours),
    [`RapidFuzz ${rapidFuzz.version} cdist`]: peer(rapidFuzz.seconds),
    'fastest-levenshtein': peer((fewSeconds * candidates.length) / few.length),
  };
}

export async function run(): Promise<void> {
  const pairs = await seedPairs('mizan-en-fa');
  const english = pairs.map((pair) => pair.reference).filter((text) => text.length <= 64);
  console.table([
    await compare(
      'Mizan, Farsi',
      pairs.map((pair) => pair.pivot),
    ),
    await compare('Mizan, English up to 64 characters', english),
  ]);
}
