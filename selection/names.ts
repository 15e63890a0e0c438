import type { SeedPair } from './options.js';
import type { Pace } from './pace.js';

const WORD = /[\p{L}\p{M}]+/gu;
const CAPITALISED = /^\p{Lu}\p{M}*\p{Ll}/u;
/** After these a capital is expected. */
const OPENER = /[.!?:"“‘«(¿¡—]|(?:^| )'/;
const CALENDAR =
  /^(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?|January|February|March|April|May|June|July|August|September|October|November|December)$/;

function someWord(text: string, test: (word: string, opens: boolean) => boolean): boolean {
  let end = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (test(word, end === 0 || OPENER.test(text.slice(end, index)))) return true;
    end = index + word.length;
  }
  return false;
}

/** Learns which words are names from where the corpus capitalises them, and returns a test for a pair. */
export async function learnNames(
  pairs: readonly SeedPair[],
  pace: Pace,
): Promise<(pair: SeedPair) => boolean> {
  const uses = new Map<string, number>();
  await pace.each(pairs.length, (index) =>
    someWord(pairs[index].reference, (word, opens) => {
      if (!opens || !CAPITALISED.test(word)) uses.set(word, (uses.get(word) ?? 0) + 1);
      return false;
    }),
  );
  const isName = (word: string): boolean =>
    CAPITALISED.test(word) &&
    !CALENDAR.test(word) &&
    (uses.get(word) ?? 0) > (uses.get(word.toLowerCase()) ?? 0);
  return ({ reference }) => someWord(reference, isName);
}
