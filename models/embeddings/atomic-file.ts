import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const PARTIAL = '.partial';
const ABANDONED_AFTER_MS = 3_600_000;

/** The file appears whole or not at all, whatever kills this process and whoever else writes it. */
export async function writeAtomically(
  path: string,
  content: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<void> {
  const partial = join(dirname(path), randomUUID() + PARTIAL);
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(partial, content, { flush: true });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Removes what killed writers left in a folder. */
export async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    if (!name.endsWith(PARTIAL)) continue;
    const status = await stat(join(folder, name)).catch(() => undefined);
    if (status && Date.now() - status.mtimeMs > ABANDONED_AFTER_MS)
      await rm(join(folder, name), { force: true });
  }
}
