import { InputError } from '../text/input-error.js';
import type { Orthography } from '../text/orthography/rules.js';
import {
  checkOutputName,
  isTextColumn,
  openTable,
  parseFileName,
  type ReadOptions,
  requireColumn,
  type Row,
  type Table,
  TRANSLATION,
  writeTable,
} from './formats/index.js';
import { isAmong } from './formats/overwrite.js';

export interface RespellOptions {
  /** The column to rewrite. By default `translation`, or else the only column of text. */
  column?: string;
  /** A script that should be gone afterwards. Its letters that remain are counted. */
  leaving?: string;
  /** The language of `translation`, for formats that need one. */
  language?: string;
  read?: ReadOptions;
  onProgress?: (rows: number) => void;
}

export interface RespellReport {
  out: string;
  column: string;
  /** The column that holds the earlier spelling. A plain text file has none. */
  printedColumn?: string;
  rows: number;
  changed: number;
  examples: { file: string; line: number; before: string; after: string }[];
  unmapped: Record<string, number>;
  notes: string[];
}

const EXAMPLES = 5;

export const printedColumnOf = (column: string): string => `${column}_printed`;

function chooseColumn(table: Table, asked: string | undefined): number {
  if (asked !== undefined) return requireColumn(table, asked);
  const { columns } = table;
  const texts = columns.length === 1 ? columns : columns.filter(isTextColumn);
  if (texts.includes(TRANSLATION)) return columns.indexOf(TRANSLATION);
  if (texts.length === 1) return columns.indexOf(texts[0]);
  throw new InputError(`Say which column to rewrite with --column. The columns are: ${columns.join(', ')}.`);
}

/** Writes the files' rows with one column in the new spelling, and its earlier spelling in a column beside it. */
export async function respellFiles(
  files: string[],
  out: string,
  orthography: Orthography,
  options: RespellOptions = {},
): Promise<RespellReport> {
  checkOutputName(out);
  const plain = parseFileName(out).format === 'text';
  if (plain && (await isAmong(out, files)))
    throw new InputError('Plain text has no room for the earlier spelling. Give the output another name.', {
      file: out,
    });
  // Lines of plain text must stay in step with those of their other side.
  const table = await openTable(files, { ...options.read, keepEmptyRows: plain });
  const index = chooseColumn(table, options.column);
  const column = table.columns[index];
  const printedColumn = printedColumnOf(column);
  // After a second pass, the printed spelling is still the first one.
  const printed = table.columns.indexOf(printedColumn);
  const columns = printed < 0 ? table.columns.toSpliced(index + 1, 0, printedColumn) : table.columns;
  const report: RespellReport = {
    out,
    column,
    printedColumn: plain ? undefined : printedColumn,
    rows: 0,
    changed: 0,
    examples: [],
    unmapped: {},
    notes: table.notes,
  };
  const left = options.leaving && new RegExp(`(?=[\\p{L}\\p{M}])\\p{sc=${options.leaving}}`, 'gu');

  const respell = ({ file, line, cells }: Row): Row => {
    const before = cells[index];
    const after = orthography.apply(before);
    report.rows++;
    if (after !== before && ++report.changed <= EXAMPLES) report.examples.push({ file, line, before, after });
    for (const letter of (left && after.match(left)) || [])
      report.unmapped[letter] = (report.unmapped[letter] ?? 0) + 1;
    if (plain) return { file, line, cells: [after] };
    if (printed < 0) return { file, line, cells: cells.toSpliced(index, 1, after, before) };
    return { file, line, cells: cells.with(index, after).with(printed, cells[printed] || before) };
  };
  async function* batches(): AsyncGenerator<Row[]> {
    for await (const rows of table.batches()) {
      yield rows.map(respell);
      options.onProgress?.(report.rows);
    }
  }
  await writeTable(
    out,
    { columns: plain ? [column] : columns, batches },
    { language: options.language, signal: options.read?.signal },
  );
  return report;
}
