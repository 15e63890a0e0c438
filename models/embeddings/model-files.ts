import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EmbeddingModelError } from './embedding-error.js';

export const WEIGHTS_FILE = 'onnx/model.onnx';
export const REQUIRED_FILES = ['config.json', 'tokenizer_config.json', 'tokenizer.json', WEIGHTS_FILE];
/** Where sentence-transformers keeps pooling and truncation. Many ONNX exports leave them out. */
export const SETTINGS_FILES = ['modules.json', 'sentence_bert_config.json', '1_Pooling/config.json'];

/** `max_seq_length` of the originals of common exports that lack sentence_bert_config.json. */
const ORIGINAL_LIMITS: Record<string, number> = {
  'sentence-transformers/all-MiniLM-L6-v2': 256,
  'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2': 128,
};

export interface ModelFiles {
  folder: string;
  dimensions: number;
  /** Longer texts are cut to this many tokens, the special ones included. */
  maxTokens: number;
  pooling: 'mean' | 'cls';
  lowerCase: boolean;
}

/** Reads how a model is meant to be run, without loading it. */
export function readModelFiles(folder: string): ModelFiles {
  const missing = REQUIRED_FILES.filter((file) => !existsSync(join(folder, file)));
  if (missing.length > 0)
    throw new EmbeddingModelError(
      `${folder} is not an embedding model in ONNX form: it lacks ${missing.join(', ')}.`,
    );

  const config = readJson<{ _name_or_path: string; max_position_embeddings: number } & Widths>(
    folder,
    'config.json',
  );
  const tokenizer = readJson<{ model_max_length: number }>(folder, 'tokenizer_config.json');
  const settings = readJson<{ max_seq_length: number; do_lower_case: boolean }>(
    folder,
    'sentence_bert_config.json',
  );
  const dimensions = config.hidden_size ?? config.dim;
  if (!dimensions) throw new EmbeddingModelError(`${join(folder, 'config.json')} gives no hidden_size.`);
  return {
    folder,
    dimensions,
    maxTokens:
      settings.max_seq_length ??
      ORIGINAL_LIMITS[config._name_or_path ?? ''] ??
      Math.min(tokenizer.model_max_length ?? Infinity, config.max_position_embeddings ?? 512),
    pooling: readPooling(folder),
    lowerCase: settings.do_lower_case ?? false,
  };
}

interface Widths {
  hidden_size: number;
  dim: number;
}

function readPooling(folder: string): ModelFiles['pooling'] {
  const modules = Object.values(readJson<Record<number, { type: string }>>(folder, 'modules.json'));
  const pooling = readJson<Record<string, unknown>>(folder, '1_Pooling/config.json');
  const modes = Object.entries(pooling).flatMap(([key, value]) => {
    if (key === 'pooling_mode') return value as string | string[];
    return key.startsWith('pooling_mode_') && value ? key.replace(/^pooling_mode_|_tokens?$/g, '') : [];
  });
  const mode = modes.join(' and ') || 'mean';
  const layer = modules.find((module) => !/\.(Transformer|Pooling|Normalize)$/.test(module?.type ?? ''));
  if (!layer && (mode === 'mean' || mode === 'cls')) return mode;
  throw new EmbeddingModelError(
    `The model in ${folder} needs ${layer?.type ?? `${mode} pooling`}. ` +
      'Choose one that ends in mean or CLS pooling.',
  );
}

function readJson<T>(folder: string, file: string): Partial<T> {
  const path = join(folder, file);
  try {
    return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Partial<T>) : {};
  } catch (error) {
    throw new EmbeddingModelError(`${path} is damaged (${(error as Error).message}). Delete or replace it.`);
  }
}

/** The same for every copy of a model, whatever its name or place, and different once its files change. */
export async function fingerprint({ folder, ...settings }: ModelFiles): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const file of REQUIRED_FILES)
    for await (const chunk of createReadStream(join(folder, file), { highWaterMark: 2 ** 20 }))
      hash.update(chunk as Buffer);
  return hash.digest('hex').slice(0, 16);
}
