// Two languages in two columns: a table with a sentence in each row, or prose that is aligned by paragraph.
import { joinLines } from '../language/join-lines.js';
import type { Languages } from '../language/languages.js';
import { isFull, lineOf, splitLabel, type Frame, type Line } from '../layout/lines.js';
import type { SideBySide } from '../layout/side-by-side.js';
import { quantile, shareOf, type Row } from '../layout/rows.js';
import { readsFromTheRight, textOfRow } from '../pages/logical-order.js';
import { isUngrammatical, lengthFit, placed, type Candidate, type Piece } from '../pair.js';
import { isSentence } from './adjacent.js';
import { alignSentences, type Span } from './align-sentences.js';
import { ENDS_SENTENCE, Quotations } from './quotations.js';
import { piecesOf, wholeText } from './translation.js';

/** A paragraph, or a row of a table: the lines of the describing language, and those of the described one. */
type Unit = [Line[], Line[]];

const MOST_CELL_LINES = 6;
const COLUMN_HEADING =
  /^(?:(?:english|free) )?(?:translation|meaning|gloss|phrase|traducción|traduction|übersetzung|перевод|ترجمه)$/i;

export function sideBySidePairs(stretches: SideBySide[], languages: Languages): Candidate[] {
  const textOf = (lines: Line[]): string => joinLines(lines.map(wholeText), languages.vocabulary);
  const pairs: Candidate[] = [];
  let paragraph = 0;
  for (const chain of chainsOf(stretches)) {
    const columns = chain.map(
      ({ page, describing, described }) => [describing, described].map((rows) => linesIn(rows, page)) as Unit,
    );
    const wrapped = columns
      .flat()
      .flatMap((lines) => lines.slice(1).map((line, at) => runsOn(lines[at], line)));
    const isProse =
      wrapped.filter(Boolean).length > wrapped.length * 0.35 &&
      columns.some(([lines]) => lines.some((line) => /[.!?؟。]\S* \S/u.test(line.text)));
    const units = unitsOf(columns, isProse).filter((unit) => unit.every((side) => side.length > 0));
    const texts = units.map((unit) => unit.map(textOf));
    if (isProse) {
      const [ours, theirs] = [0, 1].map((side) => texts.reduce((sum, text) => sum + text[side].length, 0));
      for (const [at, unit] of units.entries())
        pairs.push(...sentencePairs(unit, texts[at], ours / theirs, ++paragraph));
    } else pairs.push(...tablePairs(units, texts, languages));
  }
  return pairs;
}

/** Stretches that run on from the foot of one page to the head of the next. */
function chainsOf(stretches: SideBySide[]): SideBySide[][] {
  const chains: SideBySide[][] = [];
  for (const [at, stretch] of stretches.entries()) {
    const before = stretches[at - 1];
    const apart = before ? stretch.page.number - before.page.number : 0;
    // A figure may come between, but then only a broken sentence shows that the text goes on.
    const isBroken =
      before?.describing.length > 1 && !ENDS_SENTENCE.test(textOfRow(before.describing.at(-1)!.words));
    const runsOn = apart === 1 && before.endsPage && stretch.opensPage;
    if (!runsOn && !(apart > 0 && apart < 3 && isBroken)) chains.push([]);
    chains.at(-1)!.push(stretch);
  }
  return chains;
}

function linesIn(rows: Row[], page: Frame['page']): Line[] {
  const [left, right] = [Math.min(...rows.map((row) => row.left)), Math.max(...rows.map((row) => row.right))];
  const frame = { page, left, right };
  return rows.map((row) => {
    // Dashes and initials open lines of prose too, so only numbers are labels here.
    const { label, words } = splitLabel(row, undefined, page);
    const isNumbered = words.length > 0 && label.some(({ text }) => /\p{Nd}/u.test(text));
    return isNumbered ? { ...lineOf(words, frame), label } : lineOf(row.words, frame);
  });
}

const runsOn = (line: Line, next: Line): boolean =>
  !ENDS_SENTENCE.test(line.text) && isFull(line, next, line.frame) && line.words.length > 2;

function unitsOf(columns: Unit[], isProse: boolean): Unit[] {
  const steps = columns
    .flat()
    .flatMap((lines) => lines.slice(1).map((line, at) => line.baseline - lines[at].baseline));
  const leading = quantile(steps, isProse ? 0.3 : 0);
  const isSpaced = steps.some((step) => step > leading * 1.2) && leading < columns.flat(2)[0].size * 1.6;
  const units: Unit[] = [];
  for (const sides of columns) {
    const next = [0, 0];
    let lastBaseline: number | undefined;
    while (next.some((at, side) => at < sides[side].length)) {
      const heads = sides.map((lines, side): Line | undefined => lines[next[side]]);
      const top = Math.min(...heads.map((line) => line?.baseline ?? Infinity));
      const row = heads.map((line) => (line && line.baseline - top < line.size * 0.6 ? line : undefined));
      const unit = units.at(-1);
      const gap = lastBaseline === undefined ? undefined : top - lastBaseline;
      if (!unit || (gap !== undefined && isSpaced ? gap > leading * 1.2 : opensUnit(unit, row, isProse)))
        units.push([[], []]);
      for (const [side, line] of row.entries()) if (line) units.at(-1)![side].push(sides[side][next[side]++]);
      lastBaseline = top;
    }
  }
  return units;
}

/** Where spacing does not tell: both sides start afresh on one row. */
function opensUnit(unit: Unit, row: (Line | undefined)[], isProse: boolean): boolean {
  if (row.some((line) => line?.label)) return true;
  if (!row[0] || !row[1]) return false;
  const lasts = unit.map((lines) => lines.at(-1));
  if (!lasts[0] || !lasts[1]) return true;
  const ended = lasts.map((last) => ENDS_SENTENCE.test(last!.text));
  const short = lasts.map((last, side) => !isFull(last!, row[side]!, last!.frame));
  if (!isProse) return row.every((line, side) => ended[side] || short[side] || /^\P{Ll}/u.test(line!.text));
  const indented = row.every((line) => {
    const room = readsFromTheRight(line!.words)
      ? line!.frame.right - line!.right
      : line!.left - line!.frame.left;
    return room > line!.size * 0.8;
  });
  const isUneven = Math.abs(lasts[0].baseline - lasts[1].baseline) > lasts[0].size * 0.6;
  return indented || (isUneven && ended.includes(true)) || (!ended.includes(false) && short.includes(true));
}

function tablePairs(units: Unit[], texts: string[][], languages: Languages): Candidate[] {
  const quotations = new Quotations(
    texts.map(([source]) => source),
    units.some(([[line]]) => line.frame.page.ocr),
  );
  const rows = units.map((unit, at) => ({
    unit,
    source: quotations.read(texts[at][0]).text,
    sentence: texts[at][1],
  }));
  // `Hello` is a phrase in a table of sentences, and a word in a table of words.
  const sentences = rows.filter(({ source, sentence }) => isSentence(source, sentence)).length;
  const isSpeech =
    shareOf(rows, ({ source, sentence }) => ENDS_SENTENCE.test(source) && sentence.includes(' ')) > 0.3 ||
    (languages.functionWordShare(rows.map(({ source }) => source).join(' ')) > 0.2 &&
      shareOf(rows, ({ sentence }) => sentence.includes(' ')) > 0.4);
  if (sentences < Math.max(2, rows.length * 0.4) || !isSpeech) return [];
  const code = (languages.code ?? 'en').replaceAll('_', '-');
  const names = [code, 'en'].map((locale) =>
    new Intl.DisplayNames(locale, { type: 'language' }).of(code)!.toLowerCase(),
  );
  const isHeading = ({ source }: (typeof rows)[0]): boolean =>
    names.includes(source.toLowerCase()) || COLUMN_HEADING.test(source);
  return rows
    .filter((row) => !isHeading(row) && row.unit[0].length <= MOST_CELL_LINES)
    .map(({ unit, source, sentence }) => ({
      source,
      translation: sentence,
      kind: 'adjacent',
      ...placed(byPage(piecesOf(unit.flat())), [
        0.9,
        lengthFit(source, sentence),
        languages.leaning(source) > languages.leaning(sentence) ? 1 : 0.6,
      ]),
      refused: isUngrammatical(sentence) ? 'ungrammatical' : undefined,
    }));
}

function sentencePairs(unit: Unit, texts: string[], ratio: number, paragraph: number): Candidate[] {
  const [source, translation] = texts.map((text) => text.split(' '));
  const sides = [source, translation].map((words, side) => {
    // Joining lines drops only hyphens and spaces, so a count of the other characters finds a word's line.
    const solid = (text: string): number => text.replace(/[-‐ ]/g, '').length;
    const running = (items: string[]): number[] => {
      let sum = 0;
      return [0, ...items.map((item) => (sum += solid(item)))];
    };
    const [wordStarts, lineStarts] = [running(words), running(unit[side].map(wholeText))];
    return ({ from, to }: Span): Line[] =>
      unit[side].filter(
        (_, at) =>
          lineStarts[at + 1] >= wordStarts[from] + 1 &&
          lineStarts[at] < Math.max(wordStarts[to], wordStarts[from] + 1),
      );
  });
  return alignSentences(source, translation, ratio).map((bead) => {
    const lines = [...sides[0](bead.source), ...sides[1](bead.translation)];
    return {
      source: source.slice(bead.source.from, bead.source.to).join(' '),
      translation: translation.slice(bead.translation.from, bead.translation.to).join(' '),
      kind: 'columns',
      paragraph,
      ...placed(byPage(piecesOf(lines.length > 0 ? lines : unit[0])), [0.85, bead.fit]),
    };
  });
}

/** One piece for both columns of a page. */
function byPage(pieces: Piece[]): Piece[] {
  const pages = [...new Set(pieces.map(({ page }) => page))].sort((a, b) => a.number - b.number);
  return pages.map((page) => ({
    page,
    words: pieces.flatMap((piece) => (piece.page === page ? piece.words : [])),
  }));
}
