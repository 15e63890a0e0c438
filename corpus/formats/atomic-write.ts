import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../text/input-error.js';
import { explainFileError } from './input.js';

type Bytes = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

/** A pipe or a device, or the file that /dev/stdout is redirected to. What has gone through it cannot be taken back. */
export async function isStream(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined);
  return found !== undefined && (!found.isFile() || /^\/dev\/(std|fd\/)/.test(path));
}

/** Writes files under other names and then renames them all, so that a failure leaves the earlier ones as they were. */
export async function writeAtomically(
  files: readonly (readonly [path: string, content: Bytes])[],
): Promise<void> {
  const moves: [draft: string, target: string][] = [];
  let current = '';
  try {
    for (const [path, content] of files) {
      current = path;
      const earlier = await stat(path).catch(() => undefined);
      if (earlier?.isDirectory()) throw new InputError('This is a folder, not a file.', { file: path });
      if (await isStream(path)) {
        await pipeline(content, createWriteStream(path, { flags: 'a' }));
        continue;
      }
      const target = earlier ? await realpath(path) : path;
      await mkdir(dirname(target), { recursive: true });
      const draft = join(
        dirname(target),
        `.${basename(target).slice(0, 50)}.${randomBytes(6).toString('hex')}.part`,
      );

      moves.push([draft, target]);
      await pipeline(content, createWriteStream(draft, { mode: earlier?.mode, highWaterMark: 2 ** 20 }));
    }
    for (const [draft, target] of moves) await rename(draft, target);
  } catch (error) {
    await Promise.all(moves.map(([draft]) => rm(draft, { force: true })));
    throw explainFileError(error, current);
  }
}
