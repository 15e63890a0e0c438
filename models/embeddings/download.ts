import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeAbandoned, writeAtomically } from './atomic-file.js';
import { EmbeddingModelError, unwritableCache } from './embedding-error.js';
import { REQUIRED_FILES, SETTINGS_FILES, WEIGHTS_FILE } from './model-files.js';
import { cacheFolder, type EmbedderOptions } from './options.js';

const HUB = 'https://huggingface.co';

/** The folder that holds a model from the hub, fetched now if this is its first use. */
export async function downloadedModel(name: string, options: EmbedderOptions): Promise<string> {
  const folder = join(cacheFolder(), 'models', name);
  const missing = REQUIRED_FILES.filter((file) => !existsSync(join(folder, file)));
  if (missing.length === 0) return folder;

  const hub = (options.mirror || process.env.HF_ENDPOINT || HUB).replace(/\/+$/, '');
  await removeAbandoned(dirname(join(folder, WEIGHTS_FILE)));
  // The required files come last, so a folder that has them all is complete.
  for (const file of [...SETTINGS_FILES, ...missing]) {
    try {
      await download(`${hub}/${name}/resolve/main/${file}`, folder, file, options);
    } catch (error) {
      options.signal?.throwIfAborted();
      const { message, cause, syscall } = error as NodeJS.ErrnoException;
      if (syscall) throw unwritableCache(folder, error);
      throw new EmbeddingModelError(
        `The embedding model ${name} could not be downloaded from ${hub} ` +
          `(${file}: ${(cause instanceof Error && cause.message) || message}). ` +
          `Check the name and the connection, set HF_ENDPOINT to a mirror of the hub, ` +
          `or copy the model's ${REQUIRED_FILES.join(', ')} into ${folder}, or into a folder that you name as the model.`,
        { cause: error },
      );
    }
  }
  return folder;
}

async function download(
  url: string,
  folder: string,
  file: string,
  { onProgress, signal }: EmbedderOptions,
): Promise<void> {
  const response = await fetch(url, { signal, headers: { 'accept-encoding': 'identity' } });
  if (!response.ok) {
    await response.body?.cancel();
    // Object stores answer 403 for a file that they lack.
    if ([403, 404].includes(response.status) && SETTINGS_FILES.includes(file)) return;
    throw new Error(`HTTP ${response.status}`);
  }
  // Filtered networks and hotel Wi-Fi answer every address with a page of their own.
  if (response.headers.get('content-type')?.includes('html')) {
    await response.body?.cancel();
    throw new Error('a web page came in place of the file');
  }
  const total = Number(response.headers.get('content-length'));
  async function* counted(): AsyncGenerator<Uint8Array> {
    let done = 0;
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      yield chunk;
      done += chunk.length;
      onProgress?.({ stage: 'download', file, done, total });
    }
  }
  await writeAtomically(join(folder, file), counted());
}
