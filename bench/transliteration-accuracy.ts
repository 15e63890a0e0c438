// Word accuracy on Wergor's Central Kurdish word list.
import { createHash } from 'node:crypto';
import { readTable } from '../corpus/formats/index.js';
import { builtInTable } from '../corpus/orthography-files.js';
import { type TargetScript, transliterator } from '../text/transliteration/tables.js';

export interface Accuracy {
  half: 'development' | 'held-out';
  to: TargetScript;
  words: string;
  count: number;
  percent: number;
}

type Pair = Record<TargetScript, string>;

/** By the Arabic spelling, so that a word which the list repeats lies in one half. */
const isHeldOut = ({ arabic }: Pair): boolean =>
  (createHash('sha256').update(`20270102:${arabic}`).digest()[0] & 1) === 1;

/** Entries that no spelling convention explains. The test looks at the entry alone, never at our output. */
function isOdd({ arabic, latin }: Pair): boolean {
  const vowelWithoutSeat = /^[aeêiîouû]./.test(latin) && !arabic.startsWith('ئ');
  // The conjunction "and" inside a compound, written with two waws after a vowel.
  const doubledAnd = /[aeêîo]û/.test(latin);
  return vowelWithoutSeat || doubledAnd;
}

export async function measureAccuracy(file: string): Promise<Accuracy[]> {
  const { rows } = await readTable(file, { columns: ['ckb', 'latin'], headerLine: 1 });
  const pairs = rows.map(({ cells: [arabic, latin] }): Pair => ({ arabic, latin }));
  return (['development', 'held-out'] as const).flatMap((half) => {
    const all = pairs.filter((pair) => isHeldOut(pair) === (half === 'held-out'));
    const distinct = [...new Map(all.map((pair) => [`${pair.arabic}\t${pair.latin}`, pair])).values()];
    const sets = {
      'all entries': all,
      distinct,
      'distinct, regular': distinct.filter((pair) => !isOdd(pair)),
      'distinct, odd': distinct.filter(isOdd),
    };
    return (['latin', 'arabic'] as const).flatMap((to) => {
      const { apply } = transliterator('ckb', to, builtInTable);
      const isRight = (pair: Pair): boolean => apply(to === 'latin' ? pair.arabic : pair.latin) === pair[to];
      return Object.entries(sets).map(([words, set]) => {
        const percent = Number(((100 * set.filter(isRight).length) / set.length).toFixed(1));
        return { half, to, words, count: set.length, percent };
      });
    });
  });
}
