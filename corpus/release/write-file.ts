import { createHash } from 'node:crypto';
import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';

export interface Checksum {
  bytes: number;
  sha256: string;
}

/** Writes a new file. Pieces are small, and waiting for the thread pool on each took longer than making them. */
export async function writeChecked(
  path: string,
  content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  signal?: AbortSignal,
): Promise<Checksum> {
  mkdirSync(dirname(path), { recursive: true });
  const descriptor = openSync(path, 'wx');
  const hash = createHash('sha256');
  let bytes = 0;
  try {
    for await (const piece of content) {
      signal?.throwIfAborted();
      writeFileSync(descriptor, piece);
      hash.update(piece);
      bytes += piece.length;
      await setImmediate();
    }
  } finally {
    closeSync(descriptor);
  }
  return { bytes, sha256: hash.digest('hex') };
}
