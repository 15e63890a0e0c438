import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  DEFAULT_EMBEDDING_MODEL,
  openEmbedder,
  type EmbeddingProgress,
} from '../../models/embeddings/index.js';
import { scratch } from '../support/files.js';
import { realModel } from './embeddings-support.js';
import { localServer } from './local-server.js';

const WEIGHTS = 'onnx/model.onnx';
const { fingerprint } = await openEmbedder({ model: realModel });

beforeEach(() => void vi.stubEnv('HAMZABAN_CACHE', scratch()));
afterEach(() => void vi.unstubAllEnvs());

/** Serves the real model as the hub does, unless `sendWeights` answers for the weights. */
async function startMirror(sendWeights?: (response: ServerResponse) => void) {
  const requests: string[] = [];
  const server = await localServer(({ url = '' }, response) => {
    const file = url.replace(`/${DEFAULT_EMBEDDING_MODEL}/resolve/main/`, '');
    const path = join(realModel, file);
    requests.push(file);
    if (!existsSync(path)) response.writeHead(404).end();
    else if (sendWeights && file === WEIGHTS) sendWeights(response);
    else createReadStream(path).pipe(response.writeHead(200, { 'content-length': statSync(path).size }));
  });
  return { mirror: `${server.url}/`, requests };
}

test('the model comes from HF_ENDPOINT once, with progress', async () => {
  const { mirror, requests } = await startMirror();
  vi.stubEnv('HF_ENDPOINT', mirror);
  const events: EmbeddingProgress[] = [];
  expect((await openEmbedder({ onProgress: (event) => events.push(event) })).fingerprint).toBe(fingerprint);
  const { size } = statSync(join(realModel, WEIGHTS));
  expect(events.at(-1)).toEqual({ stage: 'download', file: WEIGHTS, done: size, total: size });

  requests.length = 0;
  await openEmbedder();
  expect(requests).toEqual([]);
});

test.each<[string, (response: ServerResponse) => void]>([
  [
    'a sign-in page',
    (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Sign in'),
  ],
  ['a long outage', (response) => response.writeHead(503, { 'retry-after': 3600 }).end()],
])('%s says what to do, and leaves nothing that a second try would trust', async (_, sendWeights) => {
  await expect(openEmbedder(await startMirror(sendWeights))).rejects.toThrow(
    /could not be downloaded.*HF_ENDPOINT.*folder/,
  );
  expect((await openEmbedder(await startMirror())).fingerprint).toBe(fingerprint);
});

test('a download can be cancelled', async () => {
  const { mirror } = await startMirror((response) => response.write('part'));
  const controller = new AbortController();
  const onProgress = (event: EmbeddingProgress) =>
    event.stage === 'download' && event.file === WEIGHTS && controller.abort(new Error('Cancelled'));
  await expect(openEmbedder({ mirror, onProgress, signal: controller.signal })).rejects.toThrow(
    /^Cancelled$/,
  );
  expect(readdirSync(join(process.env.HAMZABAN_CACHE!, 'models', DEFAULT_EMBEDDING_MODEL, 'onnx'))).toEqual(
    [],
  );
});

test('an unknown model is named', async () => {
  const { mirror } = await startMirror();
  await expect(openEmbedder({ mirror, model: 'nobody/nothing' })).rejects.toThrow(
    /nobody\/nothing.*HTTP 404/,
  );
});

test('a model without an ONNX form is told from a bad connection', async () => {
  await expect(openEmbedder(await startMirror((response) => response.writeHead(404).end()))).rejects.toThrow(
    /no ONNX form/,
  );
});

test('HF_HUB_OFFLINE stops a download from the hub', async () => {
  const { mirror, requests } = await startMirror();
  vi.stubEnv('HF_ENDPOINT', mirror).stubEnv('HF_HUB_OFFLINE', '1');
  await expect(openEmbedder()).rejects.toThrow(/HF_HUB_OFFLINE is set/);
  expect(requests).toEqual([]);
});

test('HF_TOKEN is for HF_ENDPOINT, and not for another mirror', async () => {
  const tokens: unknown[] = [];
  const { mirror } = await startMirror((response) => {
    tokens.push(response.req.headers.authorization);
    response.writeHead(401).end();
  });
  vi.stubEnv('HF_TOKEN', 'made-up');
  await expect(openEmbedder({ mirror })).rejects.toThrow(/no such model, or it is private/);
  vi.stubEnv('HF_ENDPOINT', mirror);
  await expect(openEmbedder()).rejects.toThrow(/HTTP 401/);
  expect(tokens).toEqual([undefined, undefined, 'Bearer made-up']);
});
