import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeAbandoned, writeAtomically } from './atomic-file.js';
import { EmbeddingModelError, unwritableCache } from './embedding-error.js';
import { hubBytes, HubError } from './hub-file.js';
import { REQUIRED_FILES, SETTINGS_FILES, WEIGHTS_FILE } from './model-files.js';
import { cacheFolder, type EmbedderOptions } from './options.js';

const HUB = 'https://huggingface.co';

/** The folder that holds a model from the hub, fetched now if this is its first use. */
export async function downloadedModel(name: string, options: EmbedderOptions): Promise<string> {
  const folder = join(cacheFolder(), 'models', name);
  const missing = REQUIRED_FILES.filter((file) => !existsSync(join(folder, file)));
  if (missing.length === 0) return folder;

  const { HF_ENDPOINT, HF_HUB_OFFLINE = '', HF_TOKEN } = process.env;
  const { mirror, onProgress, signal } = options;
  const byHand = `copy the model's ${REQUIRED_FILES.join(', ')} into ${folder}, or into a folder that you name as the model.`;
  if (!mirror && /^(1|on|yes|true)$/i.test(HF_HUB_OFFLINE))
    throw new EmbeddingModelError(
      `The embedding model ${name} has not been downloaded, and HF_HUB_OFFLINE is set. Unset it, or ${byHand}`,
    );
  const hub = (mirror || HF_ENDPOINT || HUB).replace(/\/+$/, '');
  // The token belongs to the hub that the environment names.
  const token = mirror ? undefined : HF_TOKEN?.trim();
  await removeAbandoned(dirname(join(folder, WEIGHTS_FILE)));
  // The required files come last, so a folder that has them all is complete.
  for (const file of [...SETTINGS_FILES, ...missing]) {
    const bytes = hubBytes({
      url: `${hub}/${name}/resolve/main/${file}`,
      token,
      signal,
      onProgress: (done, total) => onProgress?.({ stage: 'download', file, done, total }),
    });
    try {
      await writeAtomically(join(folder, file), bytes);
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof HubError)) throw unwritableCache(folder, error);
      // Object stores answer 403 for a file that they lack.
      if ((error.status === 403 || error.status === 404) && SETTINGS_FILES.includes(file)) continue;
      const advice =
        error.status === 404 && file === WEIGHTS_FILE
          ? 'The model has no ONNX form there: name an ONNX export of it'
          : 'Check the name and the connection, set HTTPS_PROXY to your proxy or HF_ENDPOINT to a mirror of the hub';
      throw new EmbeddingModelError(
        `The embedding model ${name} could not be downloaded from ${hub} (${file}: ${error.message}). ${advice}, or ${byHand}`,
        { cause: error },
      );
    }
  }
  return folder;
}
