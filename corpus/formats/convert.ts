import { InputError } from '../../text/input-error.js';
import type { RowProblem, TableData } from '../table.js';
import { isStream, writeAtomically } from './atomic-write.js';
import { locate } from './input.js';
import type { ReadOptions, Source } from './options.js';
import { openTable } from './read-table.js';
import { checkOutputName, serializeTable } from './write-table.js';
import type { WriteOptions } from './writer.js';

export interface ConvertReport {
  files: string[];
  columns: string[];
  rows: number;
  /** Rows that lack a side. They are written like any other. */
  incompleteRows: number;
  /** Rows that `skipMalformed` left out. */
  malformedRows: number;
  /** Every malformed row, and the first of the incomplete ones. */
  problems: RowProblem[];
  notes: string[];
}

const LISTED_INCOMPLETE = 100;

interface ConvertOptions {
  read?: ReadOptions;
  write?: WriteOptions;
  onProgress?: (rows: number) => void;
}

async function convert(
  sources: readonly Source[],
  outputs: readonly string[],
  options: ConvertOptions,
): Promise<ConvertReport> {
  const noRows = (): Omit<ConvertReport, 'files' | 'columns' | 'notes'> => ({
    rows: 0,
    incompleteRows: 0,
    malformedRows: 0,
    problems: [],
  });
  let tally = noRows();
  const table = await openTable(sources, {
    ...options.read,
    onProblem(problem) {
      if (problem.kind === 'malformed') tally.malformedRows++;
      else if (++tally.incompleteRows > LISTED_INCOMPLETE) return;
      tally.problems.push(problem);
    },
  });
  const data: TableData = {
    columns: table.columns,
    async *batches() {
      tally = noRows();
      for await (const rows of table.batches()) {
        tally.rows += rows.length;
        options.onProgress?.(tally.rows);
        yield rows;
      }
    },
  };
  await writeAtomically(outputs.map((path) => [path, serializeTable(path, data, options.write)]));
  return { files: [...outputs], columns: table.columns, ...tally, notes: table.notes };
}

/** Reads files as one table, and writes it to each output. Either all outputs are written or none is. */
export async function convertFiles(
  sources: readonly Source[],
  outputs: readonly string[],
  options: ConvertOptions = {},
): Promise<ConvertReport> {
  for (const path of outputs) checkOutputName(path, options.write);
  const paths = [...sources.map((source) => locate(source).path), ...outputs];
  // The first rows nearly always show every column. If not, any refusal may come of that, so a full reading decides.
  if (!(await Promise.all(paths.map(isStream))).includes(true))
    try {
      return await convert(sources, outputs, { ...options, read: { ...options.read, trustFirstRows: true } });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  return convert(sources, outputs, options);
}
