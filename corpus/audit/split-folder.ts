import { join } from 'node:path';
import { InputError } from '../../text/input-error.js';
import { isTextColumn, languageOfColumn, primaryLanguage, TRANSLATION } from '../columns.js';
import {
  findColumn,
  openTable,
  type ReadOptions,
  requireColumn,
  type RoleOptions,
  type Table,
} from '../formats/index.js';
import type { Watch } from '../splits/rows.js';
import { type Audit, auditRows, type SplitRow } from './audit.js';
import { findSplitTables } from './split-files.js';

export type FolderOptions = ReadOptions & RoleOptions & Watch;

/** A row's pivot and translation are its first filled cell among these: merged files have a column per language. */
interface Sides {
  reference?: number;
  pivots: number[];
  translations: number[];
}

const languageOf = (column: string): string => primaryLanguage(languageOfColumn(column) ?? '');

function sidesOf(
  table: Table,
  label: string,
  referenceColumn: string,
  options: RoleOptions,
  file: string,
): Sides {
  const { columns } = table;
  const asked = (name?: string): number | undefined =>
    name === undefined ? undefined : requireColumn(table, name, { file });
  const sameLanguage = columns.findIndex(
    (column) => languageOf(column) && languageOf(column) === languageOf(referenceColumn),
  );
  const reference =
    asked(options.reference) ??
    findColumn(table, referenceColumn) ??
    (sameLanguage < 0 ? undefined : sameLanguage);
  const pivot = options.pivot === undefined ? undefined : findColumn(table, options.pivot);
  const others = [...columns.keys()].filter(
    (at) => isTextColumn(columns[at]) && at !== reference && at !== pivot,
  );
  const words = label.toLowerCase().split('-');
  const translation =
    asked(options.translation) ??
    others.find((at) => columns[at] === TRANSLATION) ??
    others.findLast((at) => words.includes(languageOf(columns[at])));
  if (translation === undefined)
    return { reference, pivots: pivot === undefined ? [] : [pivot], translations: others };
  return {
    reference,
    pivots: pivot === undefined ? others.filter((at) => at !== translation) : [pivot],
    translations: [translation],
  };
}

/** Reads anyone's splits: files in any format that can be read, with the split in their names. */
export async function readSplitFolder(
  folder: string,
  options: FolderOptions = {},
): Promise<{ rows: SplitRow[]; notes: string[] }> {
  const { tables, notes } = await findSplitTables(folder);
  const rows: SplitRow[] = [];
  let referenceColumn: string | undefined;
  for (const [done, { paths, split, label }] of tables.entries()) {
    options.onProgress?.('Reading files', done, tables.length);
    const table = await openTable(
      paths.map((path) => join(folder, path)),
      options,
    );
    const { columns } = table;
    const file = paths.join(' + ');
    const sources = columns.filter((column) => isTextColumn(column) && column !== TRANSLATION);
    referenceColumn ??= sources.find((column) => /^eng?$/.test(languageOf(column))) ?? sources.at(0);
    const sides = sidesOf(table, label, referenceColumn ?? '', options, file);
    if (sides.reference === undefined)
      throw new InputError(
        `${referenceColumn ? `It lacks ${referenceColumn}, which the files before it have` : 'No column is named for a language'}. ` +
          `The columns are: ${columns.join(', ')}. Say which to compare with --reference and --translation.`,
        { file },
      );
    notes.push(...table.notes);
    const languages = columns.map((column) => languageOfColumn(column) ?? (label || 'all'));
    const stated = label ? -1 : columns.indexOf('language');
    for await (const batch of table.batches())
      for (const { line, cells } of batch) {
        const filled = sides.translations.filter((at) => cells[at]);
        const pivot = sides.pivots.find((at) => cells[at]);
        const shared = {
          split,
          file,
          line,
          reference: cells[sides.reference],
          pivot: cells[pivot ?? -1] ?? '',
        };
        // A line of a multi-parallel file is a row in each of its languages.
        for (const at of filled.length > 0 ? filled : [sides.translations.at(0) ?? -1])
          rows.push({
            language: cells[stated] || (languages[at] ?? (label || 'all')),
            ...shared,
            translation: cells[at] ?? '',
          });
      }
  }
  return { rows, notes };
}

export async function auditFolder(folder: string, options: FolderOptions = {}): Promise<Audit> {
  const { rows, notes } = await readSplitFolder(folder, options);
  return { ...(await auditRows(rows, options)), notes };
}
