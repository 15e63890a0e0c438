import { rowsOf, type Row } from './rows.js';

/** Rows `from` up to `to` leave an upright strip empty at `x`. */
export interface Band {
  from: number;
  to: number;
  x: number;
  /** Rows with text on both sides. */
  pairs: number;
}

/** In ems: the narrowest gutter, and the least that a column may measure. */
const GUTTER = 0.8;
const COLUMN = 3;
/** Between table cells that are flush against each other. */
const NARROW_GUTTER = 0.5;

/** Places that no word of some neighbouring rows crosses, the most convincing first. */
export function bandsOf(
  rows: Row[],
  slack: number,
  margins?: { left: number; right: number },
  gutter = GUTTER,
): Band[] {
  const left = Math.min(margins?.left ?? Infinity, ...rows.map((row) => row.left));
  const right = Math.max(margins?.right ?? -Infinity, ...rows.map((row) => row.right));
  const places = new Set<number>();
  for (const { words, size } of rows)
    for (let at = 0; at < words.length; at++) {
      const gap = words[at].left - (words[at - 1]?.right ?? left);
      if (gap < size * gutter) continue;
      // A column is flush on the left, or on the right when it is read from there.
      for (const x of [words[at].left - size * (slack + 0.3), words[at].left - gap + size * (slack + 0.3)])
        if (x > left + size * COLUMN && x < right - size * COLUMN) places.add(Math.round(x));
    }
  const bands = new Map<string, Band>();
  for (const x of [...places].sort((a, b) => a - b)) {
    let band: Band | undefined;
    let wordsBefore = 0;
    for (let at = 0; at <= rows.length; at++) {
      const before = at < rows.length ? wordsLeftOf(rows[at], x, gutter) : -1;
      if (before >= 0) {
        band ??= { from: at, to: at, x, pairs: 0 };
        if (before > 0 && before < rows[at].words.length) band.pairs++;
        wordsBefore += before;
      } else if (band) {
        if (band.pairs > 0 || at - band.from > 7 || band.from === 0)
          bands.set(`${band.from} ${at} ${wordsBefore}`, { ...band, to: at });
        [band, wordsBefore] = [undefined, 0];
      }
    }
  }
  return [...bands.values()].sort((a, b) => b.pairs - a.pairs || b.to - b.from - (a.to - a.from));
}

/** -1 when the row has no gutter at `x`. */
function wordsLeftOf({ words, size }: Row, x: number, gutter: number): number {
  let at = 0;
  while (at < words.length && words[at].right <= x) at++;
  if (at === words.length) return at;
  if (words[at].left < x) return -1;
  return at === 0 || words[at].left - words[at - 1].right >= size * gutter ? at : -1;
}

/** The rows on each side of a gutter. They are grouped anew, since columns need not share baselines. */
export function sidesOf(rows: Row[], x: number): [Row[], Row[]] {
  const words = rows.flatMap((row) => row.words);
  return [rowsOf(words.filter((word) => word.left < x)), rowsOf(words.filter((word) => word.left >= x))];
}

/** Splits rows at every gutter that runs their whole height. */
export function columnsOf(rows: Row[], slack: number): Row[][] {
  const band = bandsOf(rows, slack, undefined, rows.length > 3 ? NARROW_GUTTER : GUTTER).find(
    ({ from, to }) => to - from === rows.length,
  );
  if (!band || band.pairs < Math.max(2, rows.length / 2)) return [rows];
  return sidesOf(rows, band.x).flatMap((side) => columnsOf(side, slack));
}
