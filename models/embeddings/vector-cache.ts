import { createHash } from 'node:crypto';
import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { removeAbandoned, writeAtomically } from './atomic-file.js';
import { unwritableCache } from './embedding-error.js';
import { KEY_WORDS, NONE, type TextIndex } from './text-index.js';

const BLOCK_NAME = /^(\d+)-[0-9a-f]+\.vectors$/;

/**
 * One model's vectors on disk, as blocks that never change: `<count>-<hash of keys>.vectors` holds the keys, then the
 * vectors. A block appears whole or not at all, so processes share the folder without a lock and a kill harms nothing.
 */
export class VectorCache {
  constructor(
    private readonly folder: string,
    private readonly dimensions: number,
  ) {}

  /** Hands over each indexed text's vector at most once. The vector's memory is used again after the call. */
  async read(
    index: TextIndex,
    receive: (position: number, vector: Float32Array) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    const { dimensions } = this;
    const found = new Uint8Array(index.nextEqual.length);
    let wanted = index.distinct.length;
    let vectors = new Float32Array(0);
    await removeAbandoned(this.folder);
    for (const name of await readdir(this.folder).catch(() => [])) {
      signal?.throwIfAborted();
      if (wanted === 0) return;
      const count = Number(BLOCK_NAME.exec(name)?.[1]);
      // The user may empty the cache at any time.
      const file = count > 0 && (await open(join(this.folder, name)).catch(() => undefined));
      if (!file) continue;
      try {
        if ((await file.stat()).size !== 4 * count * (KEY_WORDS + dimensions)) continue;
        const keys = new Int32Array(count * KEY_WORDS);
        await file.read(keys, 0, keys.byteLength, 0);
        let loaded = false;
        for (let row = 0; row < count; row++) {
          const position = index.find(keys, row * KEY_WORDS);
          if (position === NONE || found[position]) continue;
          if (!loaded) {
            if (vectors.length < count * dimensions) vectors = new Float32Array(count * dimensions);
            await file.read(vectors, 0, 4 * count * dimensions, keys.byteLength);
            loaded = true;
          }
          found[position] = 1;
          wanted--;
          receive(position, vectors.subarray(row * dimensions, (row + 1) * dimensions));
        }
      } finally {
        await file.close();
      }
    }
  }

  /** Stores the vectors of the texts at `positions` as one block. */
  async write(index: TextIndex, positions: readonly number[], vectors: Float32Array): Promise<void> {
    const keys = new Int32Array(positions.length * KEY_WORDS);
    positions.forEach((position, row) =>
      keys.set(index.keys.subarray(position * KEY_WORDS, (position + 1) * KEY_WORDS), row * KEY_WORDS),
    );
    const name = `${positions.length}-${createHash('sha256').update(keys).digest('hex').slice(0, 24)}.vectors`;
    await writeAtomically(
      join(this.folder, name),
      [keys, vectors].map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength)),
    ).catch((error: unknown) => {
      throw unwritableCache(this.folder, error);
    });
  }
}
