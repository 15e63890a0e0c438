import type { CorpusRow, Placement } from '../splits/rows.js';
import { splitRows } from '../splits/split-rows.js';
import { checkRows, cleanRow, type Contents, contentsOf, type PlannedFile } from './contents.js';
import { replaceableFiles, writeFolder } from './folder.js';
import { type Manifest, MANIFEST_FORMAT, signatureOf } from './manifest.js';
import { RELEASE_PARTS, type ReleaseOptions, type ReleasePart } from './options.js';
import { jsonLinesFiles, splitFiles } from './split-files.js';

const PLANNERS: Record<ReleasePart, (contents: Contents) => PlannedFile[]> = {
  jsonl: jsonLinesFiles,
};

export interface Release {
  manifest: Manifest;
  /** For each row, its split or the reason why it is withheld. */
  placements: Placement[];
}

/** Splits the rows and writes a release into a folder, in place of any that is there. Other files are left alone. */
export async function writeRelease(
  folder: string,
  given: readonly CorpusRow[],
  options: ReleaseOptions = {},
): Promise<Release> {
  const { referenceLanguage = 'en', parts = RELEASE_PARTS } = options;
  const rows = given.map(cleanRow);
  checkRows(rows, referenceLanguage);
  await replaceableFiles(folder, []);

  const result = await splitRows(rows, options);
  const contents = contentsOf(rows, result, options);
  const planned = [
    ...splitFiles(contents),
    ...RELEASE_PARTS.filter((part) => parts.includes(part)).flatMap((part) => PLANNERS[part](contents)),
  ];
  const description = { signature: signatureOf(options), referenceLanguage, ...result.summary };
  const manifest = await writeFolder(folder, planned, { format: MANIFEST_FORMAT, ...description }, options);
  return { manifest, placements: result.placements };
}
