import { NearDuplicateSet } from '../corpus/near-duplicates/index.js';
import { Pace } from '../corpus/pace.js';
import { seededRandom, shuffle } from '../corpus/random.js';
import { cleanText } from '../text/clean.js';
import { Basket, type Pool, type Taken } from './basket.js';
import { type DropReason, DropTally } from './drop-tally.js';
import { validPairs } from './filters.js';
import {
  type SeedPair,
  type SelectOptions,
  type Settings,
  settingsOf,
  STRATEGIES,
  type Strategy,
} from './options.js';
import { type Profile, profiler } from './profile.js';
import { type SelectionReport, shortfallMessage, signatureOf } from './report.js';
import { pickByCoverage } from './strategies/coverage.js';
import { pickByParme } from './strategies/parme.js';
import { pickAtRandom } from './strategies/random.js';
import { embedTexts, type Vectors } from './vectors.js';
import { countWords } from './words.js';

export interface SelectedPair {
  /** The pair's position in the input, from 0. */
  index: number;
  /** From 1 in every run, also in one that extends an earlier selection. */
  batch: number;
  /** Null for a random pick. */
  score: number | null;
  /** The place in the volunteers' queue, from 0: batch after batch, each in a seeded shuffle. */
  order: number;
}

export interface Selection {
  /** Sorted by `order`. */
  picks: SelectedPair[];
  report: SelectionReport;
}

const PICKERS: Record<Strategy, (pool: Pool, basket: Basket, vectors: Vectors) => Promise<unknown>> = {
  parme: pickByParme,
  coverage: pickByCoverage,
  random: (pool, basket) => pickAtRandom(pool, basket),
};

const PROGRESS_STEP = 250;

const cleanPair = ({ reference, pivot }: SeedPair): SeedPair => ({
  reference: cleanText(reference),
  pivot: cleanText(pivot),
});

async function poolOf(pairs: SeedPair[], settings: Settings, pace: Pace): Promise<Pool> {
  const words = new Uint32Array(pairs.length);
  await pace.each(pairs.length, (at) => (words[at] = countWords(pairs[at].pivot)));
  const keptOut = new NearDuplicateSet();
  await pace.each(settings.keepOut.length, (at) => keptOut.add(settings.keepOut[at]));
  return { pairs, words, keptOut, settings, pace };
}

function shuffledBatches(taken: Taken[], seed: number): Taken[][] {
  const batches: Taken[][] = [];
  for (const pick of taken) (batches[pick.batch - 1] ??= []).push(pick);
  const random = seededRandom(~seed);
  return batches.map((batch) => shuffle(batch, random));
}

/** The profile of a selection, and of what other strategies get for as many words. */
async function profilesBeside(chosen: Basket, pool: Pool, vectors: Vectors | undefined): Promise<Profile[]> {
  if (chosen.taken.length === 0) return [];
  const { strategy, compare, seed, onProgress } = pool.settings;
  const profileOf = await profiler(pool, vectors);
  const queueOf = ({ taken }: Basket): number[] =>
    shuffledBatches(taken, seed).flatMap((batch) => batch.map((pick) => pick.candidate));
  const profiles = [await profileOf(strategy, queueOf(chosen))];
  const others = STRATEGIES.filter((other) => other !== strategy && (compare || other === 'random'));
  for (const [done, other] of others.entries()) {
    if (compare) onProgress?.({ stage: 'compare', done, total: others.length });
    const basket = new Basket(pool, { words: chosen.words });
    await PICKERS[other](pool, basket, vectors as Vectors);
    profiles.push(await profileOf(other, queueOf(basket)));
  }
  return profiles;
}

function reasonsInUse({ filters, keepOut, earlier }: Settings): DropReason[] {
  const reasons: DropReason[] = ['empty', ...filters];
  if (keepOut.length > 0) reasons.push('kept-out');
  if (earlier.length > 0) reasons.push('already-selected');
  return reasons;
}

/**
 * Picks the pairs most worth translating. The same pairs and options give the same result at any number of threads.
 * When valid pairs run out it returns those that there were, possibly none, and sets `report.shortfall`.
 */
export async function selectSentences(
  input: Iterable<SeedPair> | AsyncIterable<SeedPair>,
  options: SelectOptions,
): Promise<Selection> {
  const settings = settingsOf({ ...options, earlier: options.earlier?.map(cleanPair) });
  const { strategy, size, words, seed, earlier, onProgress } = settings;
  const pace = new Pace(settings.signal);
  await pace.rest();

  const pairs: SeedPair[] = [];
  for await (const pair of input) {
    if (pairs.push(cleanPair(pair)) % 10_000 === 0)
      onProgress?.({ stage: 'read', done: pairs.length, total: 0 });
    if (pace.due()) await pace.rest();
  }
  const tally = new DropTally(pairs);
  const valid = await validPairs(pairs, settings, tally, pace);
  const pool = await poolOf(
    valid.map((index) => pairs[index]),
    settings,
    pace,
  );
  const embedded =
    valid.length > 0 && (strategy !== 'random' || settings.compare)
      ? await embedTexts(
          [...pool.pairs, ...earlier].map((pair) => pair.reference),
          settings,
        )
      : undefined;

  const showProgress = ({ taken, words: spent }: Basket): void =>
    onProgress?.({ stage: 'select', done: size ? taken.length : spent, total: size ?? words! });
  const basket = new Basket(pool, settings, {
    onTake: () => (basket.taken.length % PROGRESS_STEP === 0 ? showProgress(basket) : undefined),
    onSkip: (reason, candidate) => tally.add(reason, valid[candidate]),
  });
  showProgress(basket);
  if (valid.length > 0) await PICKERS[strategy](pool, basket, embedded?.vectors as Vectors);
  showProgress(basket);

  const batches = shuffledBatches(basket.taken, seed);
  const dropped = reasonsInUse(settings).map((reason) => tally.of(reason));
  const counts = {
    read: pairs.length,
    valid: dropped.reduce((left, { count }) => left - count, pairs.length),
    selected: basket.taken.length,
    words: basket.words,
    batches: batches.map((batch) => batch.length),
    dropped,
  };
  return {
    picks: batches
      .flat()
      .map(({ candidate, batch, score }, order) => ({ index: valid[candidate], batch, score, order })),
    report: {
      signature: await signatureOf(pairs, settings, embedded?.fingerprint, pace),
      strategy,
      model: embedded?.model ?? null,
      ...counts,
      shortfall: basket.full ? null : shortfallMessage(counts, settings),
      profiles: await profilesBeside(basket, pool, embedded?.vectors),
      wordsPerHour: settings.wordsPerHour,
    },
  };
}
