import { hash } from 'node:crypto';
import type { IncomingHttpHeaders, RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { hubBytes } from '../../models/embeddings/hub-file.js';
import { localServer } from './local-server.js';

const CONTENT = 'abcdefghijklmnopqrstuvwxyz';

const fetchFile = (url: string, token?: string) => text(hubBytes({ url, token, onProgress() {} }));

/** As the hub does, it sends a large file's SHA-256 with a redirect to another host. */
async function startHub(store: RequestListener, gated = false) {
  const storage = await localServer(store);
  const { url } = await localServer((request, response) => {
    if (gated && !request.headers.authorization) response.writeHead(401, { 'x-error-code': 'GatedRepo' });
    else if (request.url === '/') response.writeHead(307, { location: '/renamed' });
    else response.writeHead(302, { location: storage.url, 'x-linked-etag': `"${hash('sha256', CONTENT)}"` });
    response.end();
  });
  return url;
}

test('a transfer that keeps breaking goes on from where it stopped', async () => {
  const starts: number[] = [];
  const url = await startHub(({ headers }, response) => {
    const start = Number(/\d+/.exec(headers.range ?? '0')![0]);
    starts.push(start);
    response.writeHead(start ? 206 : 200, { 'content-length': CONTENT.length - start });
    response.write(CONTENT.slice(start, start + 3), () => setTimeout(() => response.destroy(), 20));
  });
  expect(await fetchFile(url)).toBe(CONTENT);
  expect([...new Set(starts)]).toEqual([0, 3, 6, 9, 12, 15, 18, 21, 24]);
});

test.each([
  ['"1"', CONTENT],
  ['"2"', 'the file changed while it was being fetched'],
])('a mirror without ranges, whose file then has the ETag %s', async (etag, result) => {
  let requests = 0;
  const { url } = await localServer((_, response) => {
    if (requests++ > 0) response.writeHead(200, { etag }).end(CONTENT);
    else
      response.writeHead(200, { etag: '"1"' }).write('abc', () => setTimeout(() => response.destroy(), 20));
  });
  expect(await fetchFile(url).catch((error) => error.message)).toBe(result);
});

test('a damaged file is refused', async () => {
  const url = await startHub((_, response) => response.end(CONTENT.toUpperCase()));
  await expect(fetchFile(url)).rejects.toThrow(/checksum/);
});

test('a gated model takes a token, which its storage never sees', async () => {
  const seen: IncomingHttpHeaders[] = [];
  const url = await startHub(({ headers }, response) => response.end(seen.push(headers) && CONTENT), true);
  await expect(fetchFile(url)).rejects.toThrow(/gated.*HF_TOKEN/);
  expect(await fetchFile(url, 'made-up')).toBe(CONTENT);
  expect(seen.map(({ authorization }) => authorization)).toEqual([undefined]);
});

test('a short rate limit is waited out, and a long one is named', async () => {
  const waits = [0, undefined, 280];
  const { url } = await localServer((_, response) => {
    const wait = waits.shift();
    if (wait === undefined) response.end(CONTENT);
    else response.writeHead(429, { ratelimit: `"resolvers";r=0;t=${wait}` }).end();
  });
  expect(await fetchFile(url)).toBe(CONTENT);
  await expect(fetchFile(url)).rejects.toThrow(/429.*280 seconds/);
});
