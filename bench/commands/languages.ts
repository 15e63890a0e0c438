// Invented languages in many scripts, so that no command meets the text that it was tuned on.
import { type Random, seededRandom, shuffle } from '../../corpus/random.js';
import { seedPairs } from '../seed-pairs.js';
import { sentenceMaker } from '../synthetic-corpus.js';

const from = (first: number): string[] =>
  Array.from({ length: 26 }, (_, at) => String.fromCodePoint(first + at));

/** Each has 26 letters. They differ in what costs time: marks, letters past U+FFFF, and the lack of spaces. */
const ALPHABETS = {
  Cyrl: from(0x430),
  Deva: [...from(0x915).slice(0, 20), ...'ािीुूे'],
  Latn: [...'abdefgijklmnoprstuwyẹọṣ', 'ẹ́', 'ọ̀', 'á'],
  Ethi: from(0x1200),
  Adlm: from(0x1e922),
  Thai: from(0xe01),
  Arab: [...'ابپتجچحخدرزژسشعغفڤقکگلڵمنو'],
};
export type Script = keyof typeof ALPHABETS;
export const SCRIPTS = Object.keys(ALPHABETS) as Script[];

/** Writes English in a script, letter for letter. Each seed is another language. */
export function cipher(script: Script, seed: number): (english: string) => string {
  const letters = shuffle([...ALPHABETS[script]], seededRandom(seed));
  return (english) => {
    const text = english.toLowerCase().replace(/[a-z]/g, (letter) => letters[letter.charCodeAt(0) - 97]);
    return script === 'Thai' ? text.replaceAll(' ', '') : text;
  };
}

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[Math.floor(random() * items.length)];

/** Verses, medical prose and short talk in equal parts. Every fifth sentence is an earlier one with a word added. */
export async function englishSentences(count: number, seed: number): Promise<string[]> {
  const makers: (() => string)[] = [];
  for (const name of ['bible-en-fa', 'tico19-en-fa', 'tatoeba-en-es'])
    makers.push(
      sentenceMaker(
        (await seedPairs(name)).map(({ reference }) => reference),
        seed,
      ),
    );
  const random = seededRandom(seed);
  const sentences: string[] = [];
  for (let at = 1; at <= count; at++)
    sentences.push(
      at % 5 === 0
        ? `${pick(['And', 'So', 'But', 'Then'], random)} ${pick(sentences, random)}`
        : pick(makers, random)(),
    );
  return sentences;
}
