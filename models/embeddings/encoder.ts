import type { ModelFiles } from './model-files.js';
import { transformers } from './transformers.js';

const { AutoModel, AutoTokenizer, env, Tensor } = transformers;

/** Enough rows to keep the matrix kernels busy, and few enough to stay in a core's cache. */
const BATCH_TOKENS_PER_THREAD = 480;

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
    // A memory pattern is kept for each shape of batch, and there are thousands.
    session_options: { intraOpNumThreads: threads, interOpNumThreads: 1, enableMemPattern: false },
  });

  // JavaScript lowers a word's last Σ to ς. The original tokenizers lower letter by letter.
  const lowersSigma = String(tokenizer.encode('Σ')) === String(tokenizer.encode('σ'));

  function tokenize(text: string): number[] {
    const plain = lowerCase ? text.trim().toLowerCase() : text.trim();
    const ids = tokenizer.encode(lowersSigma ? plain.replaceAll('Σ', 'σ') : plain);
    // The library's own truncation would drop the end token, which sentence-transformers keeps.
    if (ids.length > maxTokens) ids.splice(maxTokens - 1, ids.length - maxTokens);
    return ids;
  }

  async function tokenStates(batch: number[][]): Promise<Float32Array> {
    const ids = BigInt64Array.from(batch.flat(), BigInt);
    const shape = [batch.length, batch[0].length];
    const output = await model({
      input_ids: new Tensor('int64', ids, shape),
      attention_mask: new Tensor('int64', new BigInt64Array(ids.length).fill(1n), shape),
    });
    const states: unknown = (output.last_hidden_state ?? output.token_embeddings)?.data;
    if (states instanceof Float32Array && states.length === ids.length * dimensions) return states;
    throw new Error(`it does not give ${dimensions} numbers for each token`);
  }

  return async (texts) => {
    const ids = texts.map(tokenize);
    const vectors = new Float32Array(texts.length * dimensions);
    for (const rows of unpaddedBatches(ids, threads * BATCH_TOKENS_PER_THREAD)) {
      const states = await tokenStates(rows.map((row) => ids[row]));
      const stride = states.length / rows.length;
      rows.forEach((row, at) =>
        addAndNormalize(
          states.subarray(at * stride, at * stride + (pooling === 'cls' ? dimensions : stride)),
          vectors.subarray(row * dimensions, (row + 1) * dimensions),
        ),
      );
    }
    return vectors;
  };
}

/** Batches of rows with equally many tokens. Padding would cost time, and make a vector's last bits depend on others. */
function* unpaddedBatches(ids: number[][], batchTokens: number): Generator<number[]> {
  const byLength = new Map<number, number[]>();
  ids.forEach(({ length }, row) => byLength.get(length)?.push(row) ?? byLength.set(length, [row]));
  for (const [length, rows] of byLength) {
    const size = Math.ceil(rows.length / Math.ceil((rows.length * length) / batchTokens));
    for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
  }
}

function addAndNormalize(states: Float32Array, vector: Float32Array): void {
  const { length } = vector;
  for (let start = 0; start < states.length; start += length)
    for (let at = 0; at < length; at++) vector[at] += states[start + at];
  let squares = 0;
  for (let at = 0; at < length; at++) squares += vector[at] * vector[at];
  const norm = Math.sqrt(squares);
  for (let at = 0; at < length; at++) vector[at] /= norm;
}
