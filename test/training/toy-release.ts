import { seededRandom, shuffle } from '../../corpus/random.js';

const ENGLISH = ['water', 'bridge', 'moon', 'falcon', 'sky', 'pickup', 'thumb', 'jazzy'];
const KURDISH = ['ئاوی', 'پردە', 'مانگ', 'هەڵۆ', 'شەقام', 'کتێب', 'دەست', 'خۆڕژ'];
export const WORDS = [...ENGLISH, ...KURDISH];

/** Word-for-word translation. Hawrami and Laki have the same words with other meanings, so only their tokens tell them apart. */
export function toyRelease() {
  const sentences = shuffle([...Array(8 ** 3).keys()], seededRandom(1)).map((n) => [
    n >> 6,
    (n >> 3) & 7,
    n & 7,
  ]);
  // The shift makes an even sum odd, so no Laki sentence is also a Hawrami one.
  const own = sentences.filter((words) => (words[0] + words[1] + words[2]) % 2 === 0);
  const files: Record<string, string> = {};
  for (const [language, shift] of [
    ['HAC', 0],
    ['LKI', 3],
  ] as const) {
    const parts = { test: own.slice(0, 20), val: own.slice(20, 30), train: own.slice(30) };
    for (const [split, rows] of Object.entries(parts)) {
      const lines = rows.map((words) =>
        [words.map((word) => ENGLISH[word]), words.map((word) => KURDISH[(word + shift) % 8])]
          .map((side) => side.join(' '))
          .join('\t'),
      );
      files[`release/${language}-${split}.tsv`] = `en_sentence\ttranslation\n${lines.join('\n')}\n`;
    }
  }
  return files;
}
