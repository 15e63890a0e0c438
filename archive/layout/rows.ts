import type { Page, Word } from '../pages/page.js';

/** Words on one baseline, from left to right. */
export interface Row {
  words: Word[];
  left: number;
  right: number;
  baseline: number;
  size: number;
  /** Whether it looks like a gloss, once that has been asked. */
  glossed?: boolean;
}

export function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)] ?? 0;
}

export const shareOf = <Item>(items: Item[], test: (item: Item, index: number) => boolean): number =>
  items.filter(test).length / (items.length || 1);

export function rowOf(words: Word[]): Row {
  let right = -Infinity;
  for (const word of words) right = Math.max(right, word.right);
  // Most rows are in one size. In the others, a raised mark or a symbol must not speak for the row.
  let typical = words[0];
  if (words.some((word) => word.size !== typical.size || word.baseline !== typical.baseline)) {
    const lettered = words.filter(({ text }) => text.length > 1);
    const bySize = (lettered.length > 0 ? lettered : words).toSorted((a, b) => a.size - b.size);
    typical = bySize[bySize.length >> 1];
  }
  const { baseline, size } = typical;
  return { words, left: words[0].left, right, baseline, size };
}

/** Rows from the top down. */
export function rowsOf(words: Word[]): Row[] {
  const groups: Word[][] = [];
  let anchor: Word | undefined;
  for (const word of words.toSorted((a, b) => a.baseline - b.baseline)) {
    if (!anchor || word.baseline - anchor.baseline > Math.max(anchor.size, word.size) * 0.5) {
      groups.push([]);
      anchor = word;
    } else if (word.size > anchor.size * 1.1) anchor = word;
    groups.at(-1)!.push(word);
  }
  return groups.map((group) => rowOf(group.sort((a, b) => a.left - b.left).filter(isNotOverprinted)));
}

/** Some writers fake bold type by printing a word twice. */
function isNotOverprinted(word: Word, index: number, words: Word[]): boolean {
  const before = words[index - 1];
  return before?.text !== word.text || word.left - before.left > word.size * 0.15;
}

/** A row's runs of words, parted where the gap is wider than this many ems. */
export function cellsOf({ words, size }: Row, gap: number): Word[][] {
  const cells: Word[][] = [];
  for (const [index, word] of words.entries()) {
    if (index === 0 || word.left - words[index - 1].right > size * gap) cells.push([]);
    cells.at(-1)!.push(word);
  }
  return cells;
}

/** How far apart, in ems, two edges may be and still line up. OCR sees ink, where a text layer has exact origins. */
export const slackOn = (page: Page): number => (page.ocr ? 0.3 : 0.08);
