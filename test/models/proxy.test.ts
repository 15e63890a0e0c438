import { afterEach, expect, test, vi } from 'vitest';
import { ChatClient } from '../../models/chat/index.js';
import { openEmbedder } from '../../models/embeddings/index.js';
import { request } from '../../models/network.js';
import { scratch } from '../support/files.js';
import { localServer } from './local-server.js';

afterEach(() => void vi.unstubAllEnvs());

/** A proxy that notes where it is asked to connect and refuses, and a server that could be reached without it. */
async function behindProxy(scheme = 'http://') {
  const [proxy, target] = [await localServer(), await localServer((_, response) => response.end('direct'))];
  const tunnels: unknown[] = [];
  proxy.server.on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });
  const settings = { HTTPS_PROXY: scheme + proxy.host, HTTP_PROXY: proxy.url, NO_PROXY: '' };
  for (const [name, value] of Object.entries(settings))
    vi.stubEnv(name.toLowerCase(), undefined).stubEnv(name, value);
  return { host: target.host, tunnels };
}

test.each(['http://', ''])('downloads and chats go through HTTPS_PROXY=%sHOST', async (scheme) => {
  const { host, tunnels } = await behindProxy(scheme);
  vi.stubEnv('HAMZABAN_CACHE', scratch());
  await expect(openEmbedder({ mirror: `https://${host}` })).rejects.toThrow(/Proxy response \(407\)/);
  await expect(
    new ChatClient({ endpoint: `https://${host}`, model: 'm' }).complete({ messages: [] }),
  ).rejects.toMatchObject({ fault: 'settings' });
  expect(tunnels).toEqual([host, host]);
});

test('plain HTTP, and a host in NO_PROXY, are reached directly', async () => {
  const { host, tunnels } = await behindProxy();
  expect(await (await request(`http://${host}`, {})).text()).toBe('direct');
  vi.stubEnv('NO_PROXY', '127.0.0.1');
  await expect(request(`https://${host}`, {})).rejects.toMatchObject({
    cause: { code: expect.stringMatching(/SSL/) },
  });
  expect(tunnels).toEqual([]);
});
