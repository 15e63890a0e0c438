import type { ModelFiles } from './model-files.js';
import { transformers } from './transformers.js';

const { AutoModel, AutoTokenizer, env, Tensor } = transformers;

const BATCH_TOKENS = 512;

export type Encoder = (texts: string[]) => Promise<Float32Array>;

/** Loads a model into this process. The encoder gives its texts' unit vectors, one after another. */
export async function loadEncoder(files: ModelFiles, threads: number): Promise<Encoder> {
  const { folder, dimensions, maxTokens, pooling, lowerCase } = files;
  env.allowRemoteModels = false;
  env.useFSCache = false;
  const tokenizer = await AutoTokenizer.from_pretrained(folder);
  const model = await AutoModel.from_pretrained(folder, {
    dtype: 'fp32',
    device: 'cpu',
    session_options: { intraOpNumThreads: threads, interOpNumThreads: 1 },
  });

  function tokenize(text: string): number[] {
    const ids = tokenizer.encode(lowerCase ? text.trim().toLowerCase() : text.trim());
    if (ids.length > maxTokens) ids.splice(maxTokens - 1, ids.length - maxTokens);
    return ids;
  }

  return async (texts) => {
    const ids = texts.map(tokenize);
    const vectors = new Float32Array(texts.length * dimensions);
    const byLength = new Map<number, number[]>();
    ids.forEach(({ length }, row) => byLength.get(length)?.push(row) ?? byLength.set(length, [row]));
    for (const [length, rows] of byLength) {
      const size = Math.ceil(BATCH_TOKENS / length);
      for (let start = 0; start < rows.length; start += size) {
        const batch = rows.slice(start, start + size);
        const input = BigInt64Array.from(
          batch.flatMap((row) => ids[row]),
          BigInt,
        );
        const shape = [batch.length, length];
        const output = await model({
          input_ids: new Tensor('int64', input, shape),
          attention_mask: new Tensor('int64', new BigInt64Array(input.length).fill(1n), shape),
        });
        const states = output.last_hidden_state.data as Float32Array;
        batch.forEach((row, at) => {
          const vector = vectors.subarray(row * dimensions, (row + 1) * dimensions);
          for (let token = 0; token < (pooling === 'cls' ? 1 : length); token++)
            for (let d = 0; d < dimensions; d++) vector[d] += states[(at * length + token) * dimensions + d];
          const norm = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
          for (let d = 0; d < dimensions; d++) vector[d] /= norm;
        });
      }
    }
    return vectors;
  };
}
