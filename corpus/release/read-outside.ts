import { InputError } from '../../text/input-error.js';
import {
  findColumn,
  isTextColumn,
  previewTable,
  type ReadOptions,
  readTable,
  resolveRoles,
} from '../formats/index.js';
import type { MachineTranslation } from './options.js';
import { tablesAmong } from './read-rows.js';

/** Every text of outside test sets, whatever its language. Without named languages, every cell counts. */
export async function readOutsideTexts(
  files: readonly string[],
  options: ReadOptions = {},
): Promise<string[]> {
  const texts = new Set<string>();
  for (const file of files) {
    const named = (await previewTable(file, options)).columns.some(isTextColumn);
    const { columns, rows } = await readTable(file, named ? options : { ...options, headerLine: 0 });
    const sides = [...columns.keys()].filter((index) => !named || isTextColumn(columns[index]));
    for (const { cells } of rows) for (const side of sides) texts.add(cells[side]);
  }
  return [...texts].filter(Boolean);
}

/** Files of a pivot text and its machine translation: two columns in that order, or columns named for languages. */
export async function readMachineTranslations(
  files: readonly string[],
  referenceLanguage: string,
  options: ReadOptions = {},
): Promise<MachineTranslation[]> {
  const pairs: MachineTranslation[] = [];
  for (const sources of tablesAmong(files)) {
    const location = { file: sources.join(' + ') };
    const preview = await previewTable(sources, options);
    const named = findColumn(preview, referenceLanguage) !== undefined;
    if (!named && preview.columns.length !== 2)
      throw new InputError(
        `Give two columns: the pivot text, then its machine translation into ${referenceLanguage}.`,
        location,
      );
    const table = await readTable(sources, named ? options : { ...options, headerLine: 0 });
    const roles = named
      ? resolveRoles(table, { reference: referenceLanguage }, location)
      : { pivot: 0, reference: 1 };
    for (const { cells } of table.rows)
      pairs.push({ pivot: cells[roles.pivot], reference: cells[roles.reference] });
  }
  return pairs;
}
