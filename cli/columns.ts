import { count } from '../text/count.js';

/**
 * A table for the terminal. The first row is the header. Numbers are set to the right, and so is every column but the
 * first in a table of `figures` that are text already.
 */
export function columns(rows: (string | number)[][], { figures = false } = {}): string {
  const texts = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? count(cell) : cell)));
  const widths = texts[0].map((_, at) => Math.max(...texts.map((row) => row[at].length)));
  const pad = (text: string, at: number): string =>
    (figures ? at > 0 : typeof rows.at(1)?.[at] === 'number')
      ? text.padStart(widths[at])
      : text.padEnd(widths[at]);
  const gap = figures ? '   ' : '  ';
  return texts.map((row) => row.map(pad).join(gap).trimEnd()).join('\n');
}
