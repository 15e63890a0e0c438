// The mark of an interlinear example, in any language and font: rows whose words start at the same places.
import { looksGlossed } from '../language/languages.js';
import { isRightToLeft } from '../pages/logical-order.js';
import type { Word } from '../pages/page.js';
import { follows, indentFrom, OPENS_QUOTATION, type Line } from './lines.js';
import { slackOn, type Row } from './rows.js';

/** Lines `from` up to `to` are set word under word. */
export interface Stack {
  from: number;
  to: number;
  /** Words in the first line. */
  columns: number;
}

function sharedEdges(upper: Word[], lower: Word[], edge: (word: Word) => number, reach: number): number {
  let shared = 0;
  for (let a = 0, b = 0; a < upper.length && b < lower.length;) {
    const apart = edge(upper[a]) - edge(lower[b]);
    if (Math.abs(apart) <= reach) [shared, a, b] = [shared + 1, a + 1, b + 1];
    else if (apart < 0) a++;
    else b++;
  }
  return shared;
}

/** How many words of two rows stand one over the other. */
export function alignedWords(upper: Row, lower: Row, slack: number): number {
  const count = (edge: (word: Word) => number): number =>
    sharedEdges(upper.words, lower.words, edge, upper.size * slack);
  // A star or a bracket may hang to the left of the first word.
  const hang = lower.left - upper.left;
  const hangs = hang > upper.size * slack && hang < upper.size * 1.2 && /^\P{L}/u.test(upper.words[0].text);
  const fromLeft = count((word) => word.left) + Number(hangs && lower.left < upper.words[0].right);
  const mayBeFlushRight = [upper, lower].some((row) => row.words.some((word) => isRightToLeft(word.text)));
  return mayBeFlushRight
    ? Math.max(
        fromLeft,
        count((word) => word.right),
      )
    : fromLeft;
}

export function rowsAlign(upper: Row, lower: Row, slack: number): boolean {
  const aligned = alignedWords(upper, lower, slack);
  const [fewer, more] = [upper.words.length, lower.words.length].sort((a, b) => a - b);
  return aligned >= 2 && aligned >= fewer * (slack < 0.2 ? 0.6 : 0.7) && aligned >= more * 0.5;
}

function extendsStack(first: Line, above: Line, line: Line): boolean {
  if (line.label || !follows(line, above)) return false;
  if (OPENS_QUOTATION.test(line.text) && !OPENS_QUOTATION.test(first.text)) return false;
  if (line.frame !== above.frame) return false;
  const slack = slackOn(line.frame.page);
  if (rowsAlign(above, line, slack) || (first !== above && rowsAlign(first, line, slack))) return true;
  const indent = indentFrom(line, above);
  // Some books give a gloss for each word without lining the two up.
  const isGlossOfAbove =
    first === above && line.words.length === above.words.length && looksGlossed(line.text);
  if (isGlossOfAbove && Math.abs(indent) < 1 && line.words.length > 1 && !looksGlossed(above.text))
    return true;
  if (first.words.length === 1)
    return line.words.length === 1 && Math.abs(indent) < 0.7 && !OPENS_QUOTATION.test(first.text);
  // A further tier may gloss only some of the words.
  const isMinor = line.size < above.size * 0.9 || indent > 1;
  return first !== above && isMinor && alignedWords(first, line, slack) >= line.words.length * 0.7;
}

export function stacksOf(lines: Line[]): Stack[] {
  const stacks: Stack[] = [];
  for (let from = 0, to; from < lines.length; from = to) {
    for (to = from + 1; to < lines.length && extendsStack(lines[from], lines[to - 1], lines[to]);) to++;
    const counts = lines.slice(from, to).map((line) => line.words.length);
    // A heading of a word or two can line up by chance.
    const top =
      counts.length > 2 && counts[0] < counts[1] && counts[1] === counts[2] && counts[0] < 3 ? 1 : 0;
    if (to - from > 1) stacks.push({ from: from + top, to, columns: counts[top] });
  }
  return stacks;
}

/** Adds the two-line stacks that do not line up, as when one gloss covers a phrase, but stand where one must be. */
export function withLooseStacks(
  lines: Line[],
  stacks: Stack[],
  opensTranslation: (line: Line) => boolean,
  isGlossOf: (line: Line, above: Line) => boolean,
): Stack[] {
  const stacked = new Set(stacks.flatMap(({ from, to }) => lines.slice(from, to)));
  const loose: Stack[] = [];
  for (let from = 1; from < lines.length - 2; from++) {
    const [upper, lower, next] = [lines[from], lines[from + 1], lines[from + 2]];
    if (stacked.has(upper) || stacked.has(lower) || lower.label || next.label || !opensTranslation(next))
      continue;
    const isInExample =
      upper.label || stacked.has(lines[from - 1]) || looksGlossed(lower.text) || lines[from - 1].label;
    if (!isInExample || opensTranslation(upper) || opensTranslation(lower)) continue;
    if (follows(lower, upper) && Math.abs(indentFrom(lower, upper)) < 1 && isGlossOf(lower, upper))
      loose.push({ from, to: from + 2, columns: upper.words.length });
  }
  return [...stacks, ...loose].sort((a, b) => a.from - b.from);
}
