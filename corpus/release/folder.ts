import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, open, readdir, rename, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../../text/input-error.js';
import { explainFileError } from '../formats/input.js';
import type { Watch } from '../splits/rows.js';
import type { PlannedFile } from './contents.js';
import { MANIFEST, type Manifest, readManifest, type ReleaseFile } from './manifest.js';

const SPLIT_FILE = /-(train|val|test)\.tsv$/i;

/** The files of the release that a folder holds now. Refuses a folder where writing `paths` would harm other files. */
export async function replaceableFiles(folder: string, paths: string[]): Promise<string[]> {
  const found = await stat(folder).catch(() => undefined);
  if (!found) return [];
  if (!found.isDirectory()) throw new InputError('This is a file, not a folder.', { file: folder });
  const manifest = await readManifest(folder);
  const own = manifest ? [MANIFEST, ...manifest.files.map(({ path }) => path)] : [];
  // Split files left from elsewhere would pass for part of this release, and leak.
  const strays = (await readdir(folder)).filter((name) => SPLIT_FILE.test(name));
  for (const path of [...strays, ...paths, MANIFEST])
    if (!own.includes(path) && (await stat(join(folder, path)).catch(() => undefined)))
      throw new InputError(
        `It holds ${path}, which is not from an earlier release. Move that away, or choose another folder.`,
        { file: folder },
      );
  return own;
}

async function writePlanned(folder: string, file: PlannedFile, signal?: AbortSignal): Promise<ReleaseFile> {
  const { path, revealsTest } = file;
  await mkdir(dirname(join(folder, path)), { recursive: true });
  const handle = await open(join(folder, path), 'wx');
  const hash = createHash('sha256');
  let bytes = 0;
  try {
    for await (const piece of file.content(folder)) {
      signal?.throwIfAborted();
      const writing = handle.writeFile(piece);
      hash.update(piece);
      bytes += piece.length;
      await writing;
    }
  } finally {
    await handle.close();
  }
  return { path, bytes, sha256: hash.digest('hex'), revealsTest };
}

/** Writes everything aside first, so that a failure leaves an earlier release in the folder as it was. */
export async function writeFolder(
  folder: string,
  planned: PlannedFile[],
  description: Omit<Manifest, 'files'>,
  { signal, onProgress }: Watch,
): Promise<Manifest> {
  const paths = planned.map(({ path }) => path);
  const earlier = await replaceableFiles(folder, paths);
  let draft: string | undefined;
  try {
    await mkdir(folder, { recursive: true });
    draft = await mkdtemp(join(folder, '.draft-'));
    const manifest: Manifest = { ...description, files: [] };
    for (const file of planned) {
      onProgress?.('Writing files', manifest.files.length, planned.length);
      manifest.files.push(await writePlanned(draft, file, signal));
    }
    await writeFile(join(draft, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);

    for (const path of earlier) if (path !== MANIFEST) await rm(join(folder, path), { force: true });
    // Deepest first. A folder that holds the user's files as well stays.
    for (const subfolder of [...new Set(earlier.map(dirname))].sort().reverse())
      if (subfolder !== '.') await rmdir(join(folder, subfolder)).catch(() => {});
    // With the manifest first, whatever an interruption leaves can be replaced by the next run.
    for (const path of [MANIFEST, ...paths]) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await rename(join(draft, path), join(folder, path));
    }
    return manifest;
  } catch (error) {
    throw explainFileError(error, folder);
  } finally {
    if (draft) await rm(draft, { recursive: true, force: true });
  }
}
