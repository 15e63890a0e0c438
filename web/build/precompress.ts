import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Compresses scripts and styles harder than a server has time to. Over plain http, browsers take only gzip. */
export const precompress = (): Plugin => ({
  name: 'precompress',
  async writeBundle({ dir }, bundle) {
    const paths = Object.keys(bundle).flatMap((name) => (/\.(js|css)$/.test(name) ? join(dir!, name) : []));
    await Promise.all(
      paths.map(async (path) => {
        const content = await readFile(path);
        await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
        await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
      }),
    );
  },
});
