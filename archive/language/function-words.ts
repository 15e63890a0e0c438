import { readFileSync } from 'node:fs';
import { builtFile } from '../../corpus/built-file.js';

const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu;
const LATIN_WORD = /[a-z]+/g;

/** Lower-case words. Chinese has no spaces, so each character counts as one. */
export function wordsOf(text: string): string[] {
  const lower = text.toLowerCase();
  if (!/[^ -~‘’“”]/.test(lower)) return lower.match(LATIN_WORD) ?? [];
  return (
    lower
      .replace(/\u064a/g, '\u06cc')
      .replace(/\u0643/g, '\u06a9')
      .match(WORD) ?? []
  );
}

/** The commonest words of the languages in which grammars are most often written. */
export const FUNCTION_WORDS = new Map(
  Object.entries(
    JSON.parse(readFileSync(builtFile('archive/data/function-words.json'), 'utf8')) as Record<string, string>,
  ).map(([code, words]) => [code, new Set(wordsOf(words))]),
);

/** The listed language that a book is written in, if any, from how often it uses each word. */
export function bookLanguage(counts: Map<string, number>): string | undefined {
  let total = 0;
  for (const count of counts.values()) total += count;
  // Square roots, so that many different function words outweigh one that the described language happens to share.
  const scored = [...FUNCTION_WORDS].map(([code, words]) => {
    const uses = [...words].map((word) => counts.get(word) ?? 0).filter(Boolean);
    const weight = uses.reduce((sum, count) => sum + Math.sqrt(count), 0) / Math.sqrt(words.size);
    const isVaried = uses.length >= (code === 'en' ? 2 : 3);
    const isCommon = isVaried && uses.reduce((sum, count) => sum + count, 0) > total * 0.04;
    return { code, weight: isCommon ? weight : 0 };
  });
  const best = scored.reduce((a, b) => (b.weight > a.weight ? b : a));
  return best.weight > 0 ? best.code : undefined;
}
