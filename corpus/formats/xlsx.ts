import { InputError } from '../../text/input-error.js';
import { isKnownHeader } from '../columns.js';
import type { Row } from '../table.js';
import { type Grid, openGrid } from './grid.js';
import type { Input } from './input.js';
import type { ReadOptions } from './options.js';
import { type Part, type Purpose, sampleOf } from './part.js';
import { sheetRows } from './sheet-rows.js';
import { openWorkbook, type Sheet, type Workbook } from './workbook.js';

/** Finding the columns takes a pass over the sheet. Up to this size, its rows are kept for the next. */
const KEPT_BYTES = 2 ** 26;
/** Empty cells take memory, but no XML. */
const KEPT_CELLS = 2 ** 22;

const listed = (sheets: Sheet[]): string => sheets.map(({ name }) => `"${name}"`).join(', ');

function namedSheet({ sheets }: Workbook, wanted: string, file: string): Sheet {
  const sheet =
    sheets.find(({ name }) => name.toLowerCase() === wanted.trim().toLowerCase()) ??
    sheets[Number(wanted) - 1];
  if (!sheet)
    throw new InputError(`There is no sheet "${wanted}". The sheets are ${listed(sheets)}.`, { file });
  return sheet;
}

/** The sheets that hold anything, and of those the ones that could be the corpus. */
async function candidateSheets(workbook: Workbook): Promise<{ filled: Sheet[]; likely: Sheet[] }> {
  const found: { sheet: Sheet; rank: number }[] = [];
  for (const sheet of workbook.sheets) {
    const sample = await sampleOf(sheetRows(workbook, sheet));
    if (sample.length === 0) continue;
    const hasHeader = sample.slice(0, 30).some(({ cells }) => cells.filter(isKnownHeader).length >= 2);
    const isTable = sample.filter(({ cells }) => cells.filter(Boolean).length >= 2).length >= 2;
    found.push({
      sheet,
      rank: (hasHeader ? 4 : 0) + (sheet.hidden ? 0 : 1) + (hasHeader || isTable ? 2 : 0),
    });
  }
  const best = Math.max(...found.map(({ rank }) => rank));
  return {
    filled: found.map(({ sheet }) => sheet),
    likely: found.filter(({ rank }) => rank === best).map(({ sheet }) => sheet),
  };
}

function gridOf(workbook: Workbook, sheet: Sheet, name: string): Grid {
  let kept: Row[][] | undefined;
  async function* rows({ signal }: ReadOptions): AsyncGenerator<Row[]> {
    let seen: Row[][] | undefined = sheet.xml.size > KEPT_BYTES ? undefined : [];
    let size = 0;
    for await (const batch of kept ?? sheetRows(workbook, sheet)) {
      signal?.throwIfAborted();
      for (const { cells } of batch) size += cells.length;
      if (size > KEPT_CELLS) seen = undefined;
      seen?.push(batch);
      yield seen ? batch.map(({ file, line, cells }) => ({ file, line, cells: cells.slice() })) : batch;
    }
    kept = seen;
  }
  return { name, isSheet: true, rows };
}

/** One sheet of a workbook. Where several could be meant, a preview takes the first and anything else refuses. */
export async function openXlsx(input: Input, options: ReadOptions, purpose: Purpose): Promise<Part> {
  const file = input.name;
  const workbook = await openWorkbook(input, options);
  const { filled, likely } = await candidateSheets(workbook);
  const sheet = options.sheet === undefined ? likely.at(0) : namedSheet(workbook, options.sheet, file);
  if (!sheet) throw new InputError('The file is empty.', { file });
  if (options.sheet === undefined && likely.length > 1 && purpose === 'read')
    throw new InputError(`Several sheets hold a table: ${listed(likely)}. Choose one with --sheet.`, {
      file,
    });
  const part = await openGrid(gridOf(workbook, sheet, file), options);
  const others = filled.filter((other) => other !== sheet);
  if (options.sheet === undefined && others.length > 0)
    part.notes.unshift(`${file}: sheet "${sheet.name}" was read, and not ${listed(others)}.`);
  return { ...part, sheet: sheet.name, sheets: filled.map(({ name }) => name) };
}
