import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { seededRandom } from '../../corpus/random.js';
import { cacheFolder, DEFAULT_EMBEDDING_MODEL, openEmbedder } from '../../models/embeddings/index.js';
import { scratch } from '../support/files.js';

await openEmbedder({ model: DEFAULT_EMBEDDING_MODEL });

/** The folder of the real model. */
export const realModel = resolve(cacheFolder(), 'models', DEFAULT_EMBEDDING_MODEL);

/** The real model in a folder of its own, with some files added or replaced. */
export function modelCopy(files: Record<string, string> = {}) {
  const folder = scratch();
  for (const file of ['config.json', 'tokenizer.json', 'tokenizer_config.json'])
    cpSync(join(realModel, file), join(folder, file));
  if (!files['onnx/model.onnx']) symlinkSync(join(realModel, 'onnx'), join(folder, 'onnx'), 'junction');
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
  return folder;
}

const WORDS = 'the old river bread goat sings walks under cold mountain her children never market'.split(' ');

/** Distinct texts of many lengths. */
export function sentences(count: number, maxWords = 12) {
  const random = seededRandom(1);
  const word = () => WORDS[Math.floor(random() * WORDS.length)];
  return Array.from(
    { length: count },
    (_, at) => `${Array.from({ length: at % maxWords }, word).join(' ')} ${at}`,
  );
}

export const bits = (vectors: Float32Array) =>
  Buffer.from(vectors.buffer, vectors.byteOffset, vectors.byteLength).toString('base64');

export const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, value, at) => sum + value * b[at], 0);
