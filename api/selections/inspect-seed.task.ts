import type { SeedCorpus } from '../../contract/index.js';
import { openTable } from '../../corpus/formats/index.js';
import { InputError } from '../../text/input-error.js';
import type { LocalFile } from '../files/file-store.js';
import { sourceColumns } from '../sentences/source-columns.js';

const PREVIEW_ROWS = 5;

export interface SeedFiles {
  files: LocalFile[];
  sourceCodes: string[];
}

/** Reads a seed corpus to its end, so that a fault is met at upload and not in the middle of a selection. */
export async function run({
  files,
  sourceCodes,
}: SeedFiles): Promise<Pick<SeedCorpus, 'pairs' | 'pivotCode' | 'preview'>> {
  const table = await openTable(files);
  const { pivotCode, textsOf } = sourceColumns(table, sourceCodes, files[0].name);
  let pairs = 0;
  for await (const rows of table.batches()) pairs += rows.length;
  if (pairs === 0) throw new InputError('There are no rows below the header.', { file: files[0].name });
  return { pairs, pivotCode, preview: table.sample.slice(0, PREVIEW_ROWS).map(textsOf) };
}
