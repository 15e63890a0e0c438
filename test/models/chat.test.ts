import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { ChatClient, keyFromEnvironment, type ChatRequest } from '../../models/chat/index.js';
import { scratch } from '../support/files.js';
import { scriptedChatServer, type Scripted } from '../support/scripted-chat-server.js';

const ask = (content: string): ChatRequest => ({ messages: [{ role: 'user', content }] });
const NOW = { 'retry-after': '0' };

async function connect(script: Parameters<typeof scriptedChatServer>[0], settings = {}) {
  const server = await scriptedChatServer(script);
  return { server, client: new ChatClient({ endpoint: server.endpoint, model: 'm', ...settings }) };
}

afterEach(() => vi.unstubAllEnvs());

describe('ChatClient', () => {
  it('sends text, images and settings, and reports why the reply ended', async () => {
    const { server, client } = await connect(
      () => ({ text: '<think>hm</think>\nsilav', finishReason: 'length' }),
      {
        extraBody: { max_tokens: null, top_k: 1 },
      },
    );
    const image = { type: 'image', bytes: Uint8Array.of(1, 2, 3), mediaType: 'image/png' } as const;
    const reply = await client.complete({
      messages: [{ role: 'user', content: [{ type: 'text', text: 'read' }, image] }],
      temperature: 0.3,
      maxTokens: 9,
    });
    expect(reply).toMatchObject({ text: 'silav', finishReason: 'length', cached: false });
    expect(server.requests).toMatchObject([
      { prompt: 'read', images: ['data:image/png;base64,AQID'], body: { temperature: 0.3, top_k: 1 } },
    ]);
    expect(server.requests[0].body).not.toHaveProperty('max_tokens');
  });

  it.each(['', '/', '/v1/', '/v1/chat/completions'])('finds the API under %j', async (path) => {
    const server = await scriptedChatServer(() => 'ok');
    await new ChatClient({ endpoint: server.endpoint.replace('/v1', path), model: 'm' }).complete(ask('a'));
    expect(server.requests[0].path).toBe('/v1/chat/completions');
  });

  it.each(['', 'localhost:8080'])('has no endpoint to fall back on from %j', (endpoint) =>
    expect(() => new ChatClient({ endpoint, model: 'm' })).toThrow(/must be a URL/),
  );

  it('sends only the key that it was given', async () => {
    for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID'])
      vi.stubEnv(`OPENAI_${name}`, 'ambient');
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Token: ambient');
    const { server, client } = await connect(() => 'ok');
    await client.complete(ask('a'));
    await new ChatClient({ endpoint: server.endpoint, model: 'm', apiKey: 'mine' }).complete(ask('a'));
    expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, 'Bearer mine']);
    expect(JSON.stringify(server.requests)).not.toContain('ambient');
  });

  it('does not follow a redirect', async () => {
    const other = await scriptedChatServer(() => 'ok');
    const { client } = await connect(() => ({ status: 307, headers: { location: other.endpoint } }));
    await expect(client.complete(ask('a'))).rejects.toMatchObject({ fault: 'settings' });
    expect(other.requests).toEqual([]);
  });

  it('retries a rate limit, a server error and a lost connection', async () => {
    const script: Scripted[] = [
      { hangUp: true },
      { status: 429, headers: NOW },
      { status: 503, headers: NOW },
      'ok',
    ];
    const { client } = await connect((_, index) => script[index]);
    expect((await client.complete(ask('a'))).text).toBe('ok');
  });

  it.each([
    [{ status: 401 }, 'settings', 1],
    [{ status: 429, code: 'insufficient_quota' }, 'settings', 1],
    [{ status: 400, message: 'request exceeds the available context size' }, 'too-long', 1],
    [
      { status: 400, json: { object: 'error', message: 'longer than the maximum model length' } },
      'too-long',
      1,
    ],
    [{ status: 500, message: 'image input is not supported - hint: provide the mmproj' }, 'settings', 1],
    [{ status: 200, json: { error: { code: 400, message: 'Provider returned error' } } }, 'refused', 1],
    [{ status: 200, json: { choices: [{ message: { content: null, refusal: 'No.' } }] } }, 'refused', 1],
    [{ text: 'half a', finishReason: 'content_filter' }, 'refused', 1],
    [{ status: 400 }, 'refused', 1],
    [{ status: 500, headers: NOW }, 'unavailable', 3],
    [{ status: 429, headers: { 'retry-after': '86400' } }, 'unavailable', 1],
  ])('reports %j as %s', async (answer, fault, requests) => {
    const { server, client } = await connect(() => answer, { retries: 2 });
    await expect(client.complete(ask('a'))).rejects.toMatchObject({ fault });
    expect(server.requests).toHaveLength(requests);
  });

  it('takes no broken-off reply for a whole one', async () => {
    const script: Scripted[] = [
      { text: 'half a', finishReason: 'abort' },
      { text: 'half a', finishReason: 'model_length' },
    ];
    const { client } = await connect((_, index) => script[index]);
    expect((await client.complete(ask('a'))).finishReason).toBe('length');
  });

  it.each([
    [{ content: 'Let me see.\n\nYes.\n</think>\n\nsilav' }, 'silav'],
    [{ content: '<think>Let me' }, ''],
    [{ content: null, reasoning_content: 'Let me' }, ''],
    [
      {
        content: [
          { type: 'thinking', thinking: [{ type: 'text', text: 'hm' }] },
          { type: 'text', text: 'silav' },
        ],
      },
      'silav',
    ],
  ])('leaves the reasoning out of %j', async (message, text) => {
    const { client } = await connect(() => ({ status: 200, json: { choices: [{ message }] } }));
    expect((await client.complete(ask('a'))).text).toBe(text);
  });

  it('rewords a request as the server asks, and remembers', async () => {
    const { server, client } = await connect(
      ({ body }) => {
        const message =
          ('max_tokens' in body &&
            "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.") ||
          ('temperature' in body && "Unsupported value: 'temperature' does not support 0 with this model.") ||
          (body.messages[0].role === 'system' && 'System role not supported');
        return message ? { status: 400, message } : 'ok';
      },
      { retries: 0 },
    );
    const request: ChatRequest = {
      messages: [{ role: 'system', content: 'Translate.' }, ...ask('a').messages],
      temperature: 0,
      maxTokens: 9,
    };
    await Promise.all([client.complete(request), client.complete(request)]);
    server.requests.length = 0;
    await client.complete(request);
    expect(server.requests.map(({ body }) => body)).toEqual([
      { model: 'm', max_completion_tokens: 9, ...ask('Translate.\n\na') },
    ]);
  });

  it('gives up when rewording does not help', async () => {
    const { server, client } = await connect(() => ({ status: 400, message: 'System role not supported' }));
    await expect(client.complete(ask('a'))).rejects.toMatchObject({ fault: 'refused' });
    expect(server.requests).toHaveLength(2);
  });

  it('does not wait for a server that was never there', async () => {
    const closed = createServer().listen(0, '127.0.0.1');
    await once(closed, 'listening');
    const endpoint = `http://127.0.0.1:${(closed.address() as AddressInfo).port}`;
    await once(closed.close(), 'close');
    await expect(new ChatClient({ endpoint, model: 'm' }).complete(ask('a'))).rejects.toMatchObject({
      fault: 'settings',
    });
  });

  it('keeps to its concurrency', async () => {
    const { server, client } = await connect(({ prompt }) => sleep(60, prompt), { concurrency: 3 });
    const replies = await Promise.all([...'abcdefg'].map((letter) => client.complete(ask(letter))));
    expect(replies.map(({ text }) => text).join('')).toBe('abcdefg');
    expect(server.mostAtOnce).toBe(3);
  });

  it('stops waiting and sending when cancelled', async () => {
    const controller = new AbortController();
    const { server, client } = await connect(
      () => {
        setTimeout(() => controller.abort(new Error('enough')), 50);
        return { status: 429, headers: { 'retry-after': '119' } };
      },
      { concurrency: 1 },
    );
    const results = await Promise.allSettled(
      [...'ab'].map((text) => client.complete(ask(text), controller.signal)),
    );
    expect(results).toMatchObject([{ reason: { message: 'enough' } }, { reason: { message: 'enough' } }]);
    expect(server.requests).toHaveLength(1);
  });

  it('asks once for each request, across clients that share a folder', async () => {
    const cacheFolder = scratch();
    const { server, client } = await connect((_, index) => `reply ${index}`, { cacheFolder });
    await client.complete(ask('a'));
    const again = new ChatClient({ endpoint: server.endpoint, model: 'm', cacheFolder });
    expect(await again.complete(ask('a'))).toMatchObject({ text: 'reply 0', cached: true });
    expect(await again.complete({ ...ask('a'), temperature: 1 })).toMatchObject({
      text: 'reply 1',
      cached: false,
    });
  });
});

describe('keyFromEnvironment', () => {
  const local = 'http://localhost:8080/v1';
  it.each([
    [local, { OPENAI_API_KEY: 'k' }, undefined],
    ['https://api.openai.com/v1', { OPENAI_API_KEY: 'k' }, 'k'],
    ['https://api.openai.com/v1', { OPENAI_API_KEY: 'k', OPENAI_BASE_URL: local }, undefined],
    [local, { OPENAI_API_KEY: 'k', OPENAI_BASE_URL: local }, 'k'],
    [local, { OPENAI_API_KEY: 'k', HAMZABAN_API_KEY: 'h' }, 'h'],
  ])('for %s with %j is %s', (endpoint, env, key) => expect(keyFromEnvironment(endpoint, env)).toBe(key));
});
