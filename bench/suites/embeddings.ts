// Embedding beside sentence-transformers on all cores, how closely the vectors agree, and reading them from the cache.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEmbedder } from '../../models/embeddings/index.js';
import { bestOf, dataset, timePython } from '../harness.js';

const PEER_MODEL = 'sentence-transformers/all-MiniLM-L6-v2';
const SAMPLES = { 'tatoeba-en-es': 8000, 'bible-en-fa': 2400 };

export const slow = true;

/** Distinct English sentences, evenly spaced through a corpus. */
function sample(corpus: string, size: number): string[] {
  const lines = readFileSync(dataset(`seed/${corpus}.tsv`), 'utf8')
    .trimEnd()
    .split('\n')
    .slice(1);
  const texts = [...new Set(lines.map((line) => line.split('\t')[0]))];
  return Array.from({ length: size }, (_, at) => texts[Math.floor((at * texts.length) / size)]);
}

function lowestCosine(ours: Float32Array, theirs: Float32Array, dimensions: number): number {
  const cosines = new Float64Array(ours.length / dimensions);
  ours.forEach((value, at) => (cosines[Math.floor(at / dimensions)] += value * theirs[at]));
  return cosines.sort()[0];
}

export async function run(): Promise<void> {
  const { dimensions } = await openEmbedder();
  const folder = mkdtempSync(join(tmpdir(), 'hamzaban-bench-'));
  const [textsFile, vectorsFile] = [join(folder, 'texts.json'), join(folder, 'vectors.f32')];
  try {
    for (const [corpus, size] of Object.entries(SAMPLES)) {
      const texts = sample(corpus, size);
      const vectors = new Float32Array(size * dimensions);
      const embed = async (): Promise<unknown> =>
        (await openEmbedder({ cache: join(folder, corpus) })).embed(texts, vectors);
      const cold = await bestOf(1, embed);
      const cached = await bestOf(3, embed);

      writeFileSync(textsFile, JSON.stringify(texts));
      const peer = Number(
        timePython(['bench/peers/embed.py', PEER_MODEL, textsFile, vectorsFile], ['sentence-transformers'])
          .stdout,
      );
      const theirs = new Float32Array(Uint8Array.from(readFileSync(vectorsFile)).buffer);
      console.log(
        `${corpus}, ${size} sentences: ${cold.toFixed(2)} s with start-up, ` +
          `sentence-transformers ${peer.toFixed(2)} s without (${(peer / cold).toFixed(2)}x); ` +
          `cached ${cached.toFixed(2)} s; lowest cosine ${lowestCosine(vectors, theirs, dimensions).toFixed(6)}`,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
