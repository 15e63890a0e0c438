import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { builtFile } from '../../corpus/built-file.js';
import { openEmbedder, type EmbedderOptions } from '../../models/embeddings/index.js';
import { scratch } from '../support/files.js';
import { bits, sentences } from './embeddings-support.js';

const texts = sentences(500);
let expected: Float32Array;

async function embed(some: string[], options: EmbedderOptions) {
  let last = { done: -1, cached: -1 };
  const embedder = await openEmbedder({
    onProgress: (progress) => progress.stage === 'embed' && (last = progress),
    ...options,
  });
  const vectors = await embedder.embed(some);
  expect(last.done).toBe(some.length);
  return { vectors, cached: last.cached };
}

beforeAll(async () => {
  expected = (await embed(texts, { cache: false })).vectors;
});

async function expectResumed(cache: string) {
  const { vectors, cached } = await embed(texts, { cache });
  expect(cached).toBeGreaterThan(0);
  expect(cached).toBeLessThan(texts.length);
  expect(bits(vectors)).toBe(bits(expected));
}

test('two writers share a folder, and each position is then read from it once', async () => {
  const cache = scratch();
  await Promise.all([embed(texts.slice(0, 30), { cache }), embed(texts.slice(20, 50), { cache })]);
  const { vectors, cached } = await embed(texts.slice(0, 60), { cache });
  expect(cached).toBe(50);
  expect(bits(vectors)).toBe(bits(expected.subarray(0, 60 * 384)));

  const received: [number, number][] = [];
  const wanted = [25, 3, 25, 25];
  await (
    await openEmbedder({ cache })
  ).embedEach(
    wanted.map((at) => texts[at]),
    (position, vector) => received.push([position, vector[0]]),
  );
  expect(received.sort()).toEqual(wanted.map((at, position) => [position, expected[at * 384]]));
});

test('a run that was killed is resumed', async () => {
  const cache = scratch();
  const script = `
    import { openEmbedder } from '${pathToFileURL(builtFile('models/embeddings/index.js'))}';
    const onProgress = ({ done }) => done > 0 && process.kill(process.pid, 'SIGKILL');
    const embedder = await openEmbedder({ cache: process.argv[1], threads: 1, onProgress });
    await embedder.embed(JSON.parse(process.argv[2]));`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script, cache, JSON.stringify(texts)]);
  // The model's process holds the same pipe, so 'close' also shows that it did not stay behind.
  await once(child, 'close');
  await expectResumed(cache);
});

test('a run that was cancelled rejects with the reason, and is resumed', async () => {
  const cache = scratch();
  const controller = new AbortController();
  const onProgress = ({ done }: { done: number }) => done > 0 && controller.abort(new Error('Cancelled'));
  await expect(embed(texts, { cache, threads: 1, signal: controller.signal, onProgress })).rejects.toThrow(
    'Cancelled',
  );
  await expectResumed(cache);
});

test('a block that was cut short is computed again', async () => {
  const cache = scratch();
  const few = texts.slice(0, 5);
  await embed(few, { cache });
  const folder = join(cache, readdirSync(cache)[0]);
  truncateSync(join(folder, readdirSync(folder)[0]), 2000);
  const again = await embed(few, { cache });
  expect(again.cached).toBe(0);
  expect(bits(again.vectors)).toBe(bits(expected.subarray(0, 5 * 384)));
  expect((await embed(few, { cache })).cached).toBe(5);
});

test('a cache that cannot be written says what to set', async () => {
  const cache = join(scratch({ file: '' }), 'file');
  await expect(embed(['a text'], { cache })).rejects.toThrow(/cannot be written.*HAMZABAN_CACHE/);
});
