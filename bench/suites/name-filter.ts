// The named-entity filter against the labels of dslim/bert-base-NER, which is a model and makes mistakes too.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { seededRandom, shuffle } from '../../corpus/random.js';
import { learnNames } from '../../selection/names.js';
import { Pace } from '../../corpus/pace.js';
import { timePython } from '../harness.js';
import { seedPairs, workFile } from '../seed-pairs.js';

export const slow = true;

/** The filter's rules were developed on the first `skipped` sentences of each shuffle, so those are not scored. */
const SAMPLES = [
  { name: 'tatoeba-en-es', skipped: 3000, size: 3000 },
  { name: 'tatoeba-en-fa', skipped: 0, size: 2000 },
  { name: 'tico19-en-fa', skipped: 1500, size: 1600 },
];

/** Labelling takes minutes, so its result is kept. */
function entityKinds(name: string, sentences: string[]): string[][] {
  const [input, kept] = [workFile(`${name}-sentences.json`), workFile(`${name}-entities.json`)];
  const asked = JSON.stringify(sentences);
  if (!existsSync(kept) || readFileSync(input, 'utf8') !== asked) {
    writeFileSync(input, asked);
    writeFileSync(
      kept,
      timePython(['bench/peers/label_entities.py', input], ['torch', 'transformers']).stdout,
    );
  }
  return JSON.parse(readFileSync(kept, 'utf8')) as string[][];
}

export async function run(): Promise<void> {
  const table: Record<string, Record<string, string>> = {};
  for (const { name, skipped, size } of SAMPLES) {
    const pairs = await seedPairs(name);
    const hasName = (await learnNames(pairs, new Pace()))!;
    const byReference = new Map(pairs.map((pair) => [pair.reference, pair]));
    const sample = shuffle([...byReference.keys()], seededRandom(1)).slice(skipped, skipped + size);
    const kinds = entityKinds(name, sample);
    const droppedAmong = (test: (kinds: string[]) => boolean): string => {
      const among = sample.filter((_, at) => test(kinds[at]));
      const dropped = among.filter((text) => hasName(byReference.get(text)!));
      return `${((100 * dropped.length) / among.length).toFixed(1)}% of ${among.length}`;
    };
    table[name] = {
      'dropped, with a person or place': droppedAmong(
        (found) => found.includes('PER') || found.includes('LOC'),
      ),
      'dropped, with no entity': droppedAmong((found) => found.length === 0),
    };
  }
  console.table(table);
}
