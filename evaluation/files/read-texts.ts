import { stat } from 'node:fs/promises';
import { SENTENCE } from '../../corpus/columns.js';
import { parseFileName } from '../../corpus/formats/format.js';
import { fileInput } from '../../corpus/formats/input.js';
import { readRawLines } from '../../corpus/formats/lines.js';
import type { ReadOptions } from '../../corpus/formats/options.js';
import type { LoadedTable, Row } from '../../corpus/table.js';

/** A table, or a plain file as a table of one column. */
export interface Texts extends LoadedTable {
  file: string;
  /** A plain file's lines are as they stand in it. A table's cells are stored text. */
  isPlain: boolean;
}

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false;

export const cellsOf = ({ rows }: LoadedTable, column: number): string[] =>
  rows.map(({ cells }) => cells[column]);

/** Reads a file in which position matters: an empty line stays, unless it is a gap between a table's rows. */
export async function readTexts(file: string, options: ReadOptions = {}): Promise<Texts> {
  let format = options.format ?? parseFileName(file).format ?? 'text';
  if (format === 'text') {
    const rows: Row[] = [];
    for await (const lines of readRawLines(await fileInput(file, options), options, 'aligned'))
      for (const text of lines) rows.push({ file, line: rows.length + 1, cells: [text] });
    // Excel saves a table as .txt.
    const hasHeader = /\ttranslation(\t|$)|^translation\t/i.test(rows[0]?.cells[0] ?? '');
    if (options.format || !hasHeader)
      return { file, isPlain: true, columns: [SENTENCE], headers: [SENTENCE], notes: [], rows };
    format = 'tsv';
  }
  const { readTable } = await import('../../corpus/formats/read-table.js');
  const table = await readTable(file, { ...options, format, keepEmptyRows: true });
  const rows = table.columns.length > 1 ? table.rows.filter(({ cells }) => cells.some(Boolean)) : table.rows;
  return { ...table, rows, file, isPlain: false };
}
