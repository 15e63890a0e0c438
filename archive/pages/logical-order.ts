// A page holds glyphs in the order in which they are seen. These rules give back the order in which they are read.
import type { Word } from './page.js';

/** The Unicode blocks set aside for right-to-left scripts. */
const RIGHT_TO_LEFT_BLOCK =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const RIGHT_TO_LEFT_LETTER = new RegExp(`(?=\\p{L})${RIGHT_TO_LEFT_BLOCK.source}`, 'u');
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const EDGES = /^([^\p{L}\p{N}]*)(.*?)([^\p{L}\p{N}\p{M}]*)$/su;
const [OPENING, CLOSING] = ['([{«‹', ')]}»›'];

export const isRightToLeft = (text: string): boolean =>
  RIGHT_TO_LEFT_BLOCK.test(text) && RIGHT_TO_LEFT_LETTER.test(text);

const readsLeftToRight = (text: string): boolean => LETTER_OR_DIGIT.test(text) && !isRightToLeft(text);
const reversed = (text: string): string => [...text].reverse().join('');
const turned = (text: string, from: string, to: string): string =>
  [...text].map((character) => to[from.indexOf(character)] ?? character).join('');

/** PDF writers disagree on whether a mirrored bracket is named by its shape or its role, so its place decides. */
function facingInwards(word: string): string {
  const [, before, middle, after] = EDGES.exec(word)!;
  return middle ? turned(before, CLOSING, OPENING) + middle + turned(after, OPENING, CLOSING) : word;
}

/** Reverses a list, but for each run of left-to-right items. Neutral items inside such a run belong to it. */
function runsFromTheRight<Item>(items: Item[], textOf: (item: Item) => string): Item[][] {
  const runs: Item[][] = [];
  for (let start = 0; start < items.length;) {
    let end = start + 1;
    if (readsLeftToRight(textOf(items[start])))
      for (let next = end; next < items.length && !isRightToLeft(textOf(items[next])); next++)
        if (readsLeftToRight(textOf(items[next]))) end = next + 1;
    runs.push(items.slice(start, end));
    start = end;
  }
  return runs.reverse();
}

/** A word from its glyphs, given from left to right. A ligature's letters are already in order. */
export function wordFromGlyphs(glyphs: string[]): string {
  const seen = glyphs.join('');
  if (!isRightToLeft(seen)) return seen;
  return facingInwards(
    runsFromTheRight(glyphs, (glyph) => glyph)
      .flat()
      .join(''),
  );
}

/** Whether a row of words is read from the right. */
export function readsFromTheRight(words: Word[]): boolean {
  let balance = 0;
  for (const { text } of words) if (isRightToLeft(text)) balance++;
  return balance > 0 && balance >= words.filter(({ text }) => /\p{L}/u.test(text)).length - balance;
}

/** The text of a row of words that are given from left to right. */
export function textOfRow(words: Word[]): string {
  const texts = words.map((word) => word.text);
  const seen = texts.join(' ');
  if (!isRightToLeft(seen)) return seen;
  if (readsFromTheRight(words))
    return runsFromTheRight(texts, (text) => text)
      .map((run) => {
        if (isRightToLeft(run[0])) return run[0];
        // Punctuation at the edge of a number or a Latin word follows the direction of the line.
        const [, before, middle, after] = EDGES.exec(run.join(' '))!;
        return middle ? facingInwards(reversed(after) + middle + reversed(before)) : reversed(before);
      })
      .join(' ');
  for (let start = 0; start < texts.length; start++) {
    let end = start;
    while (end < texts.length && isRightToLeft(texts[end])) end++;
    texts.splice(start, end - start, ...texts.slice(start, end).reverse());
    start = end;
  }
  return texts.join(' ');
}
