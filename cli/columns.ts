import { count } from './output.js';

/** A table for the terminal. The first row is the header, and numbers are set to the right. */
export function columns(rows: (string | number)[][]): string {
  const texts = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? count(cell) : cell)));
  const widths = texts[0].map((_, at) => Math.max(...texts.map((row) => row[at].length)));
  const pad = (text: string, at: number): string =>
    typeof rows.at(1)?.[at] === 'number' ? text.padStart(widths[at]) : text.padEnd(widths[at]);
  return texts.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
