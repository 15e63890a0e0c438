import { InputError } from '../../text/input-error.js';
import { guardFormula } from './formula-guard.js';
import { unquotedCell } from './tsv-quoting.js';
import type { Content, Value, WriteOptions } from './writer.js';

/** A line for each row, and one string for each batch. */
export async function* eachLine(
  { batches }: Content,
  line: (row: readonly Value[]) => string,
): AsyncGenerator<string> {
  for await (const rows of batches) {
    let text = '';
    for (const row of rows) text += line(row);
    yield text;
  }
}

function separated(
  cell: (text: string) => string,
  delimiter: string,
  end: string,
): (row: readonly Value[]) => string {
  return (row) => {
    let line = cell(String(row[0]));
    for (let index = 1; index < row.length; index++) line += delimiter + cell(String(row[index]));
    return line + end;
  };
}

/** For programs: no quoting, no prefix, no byte-order mark. */
export async function* writeTsv(content: Content, options: WriteOptions): AsyncGenerator<string> {
  const line = separated(unquotedCell, '\t', '\n');
  yield line(options.headers ?? content.columns);
  yield* eachLine(content, line);
}

/** A semicolon is quoted too, since it is the separator wherever the decimal sign is a comma. */
function csvCell(text: string): string {
  const inert = guardFormula(text);
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** For spreadsheets: Excel takes a CSV for UTF-8 only if it has a byte-order mark. */
export async function* writeCsv(content: Content, options: WriteOptions): AsyncGenerator<string> {
  const line = separated(csvCell, ',', '\r\n');
  yield `\ufeff${line(options.headers ?? content.columns)}`;
  yield* eachLine(content, line);
}

export function writeText(content: Content): AsyncGenerator<string> {
  if (content.columns.length !== 1)
    throw new InputError(
      `A plain text file holds one column, and there are ${content.columns.length}. ` +
        'For line-aligned files, name one for each language, such as corpus.en and corpus.fa.',
      { file: content.name },
    );
  return eachLine(content, (row) => `${row[0]}\n`);
}

export function writeJsonLines(content: Content): AsyncGenerator<string> {
  const keys = content.columns.map((column, index) => `${index > 0 ? ',' : '{'}${JSON.stringify(column)}:`);
  return eachLine(content, (row) => {
    let line = '';
    for (let index = 0; index < keys.length; index++) line += keys[index] + JSON.stringify(row[index]);
    return `${line}}\n`;
  });
}
