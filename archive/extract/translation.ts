import { joinLines } from '../language/join-lines.js';
import { looksGlossed, type Languages } from '../language/languages.js';
import { follows, indentFrom, isFull, type Line } from '../layout/lines.js';
import { cellsOf } from '../layout/rows.js';
import type { Stack } from '../layout/stacks.js';
import type { Piece } from '../pair.js';
import { ENDS_SENTENCE, type Quotations } from './quotations.js';

/** The running text of a book, with what has been learnt about it. */
export interface RunningText {
  lines: Line[];
  languages: Languages;
  quotations: Quotations;
  /** Lines that are part of an interlinear stack of several words, or of a pair already found. */
  taken: Set<Line>;
}

export interface Translation {
  text: string;
  /** The index after its last line. */
  to: number;
  /** Whether it has a quotation mark at either end. */
  quoted: boolean;
  /** From 0 to 1: how clearly it is marked off as a translation. */
  evidence: number;
}

const MOST_LINES = 12;

/** Reads the free translation that starts with `first`, which is line `from` or its aside. */
export function readTranslation(book: RunningText, from: number, first = book.lines[from]): Translation {
  const { lines, languages, quotations, taken } = book;
  const parts = [first.text];
  const isQuoted = quotations.opens(first.text);
  let read = quotations.read(first.text);
  let to = from + 1;
  for (let above = first; to < lines.length && parts.length < MOST_LINES; above = lines[to++]) {
    const line = lines[to];
    if (taken.has(line) || !follows(line, above, 1.75)) break;
    const indent = indentFrom(line, first);
    const wraps = isFull(above, line, above.frame);
    if (line.label && !(wraps && !read.closed && Math.abs(line.label[0].left - first.left) < line.size * 0.6))
      break;
    if (!line.label && (indent < -0.8 || indent > 2.5)) break;
    // `the boys’` can end a line too.
    const isPossessive = wraps && /s[’']$/.test(above.text) && /^\p{Ll}/u.test(line.text);
    if (read.closed && !isPossessive) break;
    if (!isQuoted && (!wraps || (ENDS_SENTENCE.test(above.text) && languages.leaning(line.text) <= 0))) break;
    const mayHaveEnded = ENDS_SENTENCE.test(above.text) || /[’'”"] /.test(above.text);
    if (isQuoted && !wraps && (mayHaveEnded || languages.leaning(line.text) <= 0)) break;
    parts.push([...(line.label ?? []).map((word) => word.text), wholeText(line)].join(' '));
    read = quotations.read(joinLines(parts, languages.vocabulary));
  }
  const marking = isQuoted && read.closed ? 1 : isQuoted || !quotations.used ? 0.9 : 0.7;
  return {
    text: read.text,
    to,
    quoted: isQuoted || read.closed,
    evidence: marking * (languages.leaning(read.text) > 0 ? 1 : 0.75),
  };
}

/** The translation of an interlinear example: beside its last stack, or in the first few lines under it. */
export function translationAfter(book: RunningText, stacks: Stack[]): Translation | undefined {
  const { lines, quotations, languages } = book;
  const { from, to } = stacks.at(-1)!;
  const beside = lines.slice(from, to).find((line) => line.aside)?.aside;
  if (beside) {
    const { text } = quotations.read(
      lines
        .slice(from, to)
        .flatMap((line) => line.aside?.text ?? [])
        .join(' '),
    );
    return { text, to, quoted: true, evidence: 0.9 };
  }
  let unquoted: number | undefined;
  for (let at = to; at < Math.min(to + 3, lines.length); at++) {
    const line = lines[at];
    if (
      !follows(line, lines[at - 1], 3) ||
      cellsOf(line, 2).filter(([word]) => quotations.opens(word.text)).length > 1
    )
      break;
    if (quotations.opens(line.text) && !(line.label && book.taken.has(line)))
      return readTranslation(book, at, line);
    const indent = indentFrom(line, lines[stacks[0].from]);
    if (line.label || indent < -1.5) break;
    if (
      unquoted === undefined &&
      indent < 3.5 &&
      cellsOf(line, 1.5).length <= 2 &&
      languages.leaning(line.text) > (quotations.used ? -0.2 : -1) &&
      !looksGlossed(line.text.replace(/[[(].*/, ''))
    )
      unquoted = at;
    if (unquoted !== undefined && (!quotations.used || languages.leaning(line.text) > 0.5)) break;
  }
  return unquoted === undefined || (book.taken.has(lines[unquoted]) && stacks.at(-1)!.to !== unquoted)
    ? undefined
    : readTranslation(book, unquoted);
}

export const wholeText = (line: Line): string => (line.aside ? `${line.text} ${line.aside.text}` : line.text);

/** The words of some lines, labels included, for each page or column that they run over. */
export function piecesOf(lines: Line[]): Piece[] {
  const pieces: Piece[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.frame !== lines[index - 1]?.frame) pieces.push({ page: line.frame.page, words: [] });
    pieces.at(-1)!.words.push(...(line.label ?? []), ...line.words, ...(line.aside?.words ?? []));
  }
  return pieces;
}
