import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import OpenAI, { APIError } from 'openai';
import { ChatError } from './chat-error.js';
import { baseUrlOf } from './endpoint.js';
import type { Chat, ChatMessage, ChatReply, ChatRequest } from './messages.js';
import { ReplyCache } from './reply-cache.js';
import { Slots } from './slots.js';

export interface ChatSettings {
  /** An OpenAI-compatible API, such as http://localhost:8080/v1. There is no default. */
  endpoint: string;
  model: string;
  /** Never read from the environment here: see `keyFromEnvironment`. */
  apiKey?: string;
  /** Requests in flight at once. Default 4. */
  concurrency?: number;
  /** Further attempts after a lost connection, a rate limit or a server error. Default 5. */
  retries?: number;
  /** Where replies are kept. Without it, none are. */
  cacheFolder?: string;
  /** Added to each request's body, over our own fields. A null removes a field. */
  extraBody?: Record<string, unknown>;
}

type Body = OpenAI.ChatCompletionCreateParamsNonStreaming;

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 120_000;
const NOBODY_THERE = /^No answer .*(ECONNREFUSED|ENOTFOUND)/;
const TOO_LONG = /context[ _-]?(length|size|window)|maximum context|too many tokens|prompt is too long/i;

/** The official client, without the keys and headers that it takes from OPENAI_* variables. */
class IsolatedOpenAI extends OpenAI {
  constructor(baseURL: string, apiKey: string | undefined) {
    super({
      baseURL,
      apiKey: apiKey || 'unused',
      adminAPIKey: null,
      organization: null,
      project: null,
      // Its own waits between retries cannot be cancelled.
      maxRetries: 0,
      // Text goes to the named address only.
      fetchOptions: { redirect: 'manual' },
      logLevel: 'off',
    });
    this._options.defaultHeaders = apiKey ? {} : { Authorization: null };
  }
}

/** Call `complete` as often as you like: requests wait for a free slot. Failures are `ChatError`s. */
export class ChatClient implements Chat {
  private readonly api: OpenAI;
  private readonly slots: Slots;
  private readonly cache?: ReplyCache;
  /** A rate limit holds back every request, not just the one that met it. */
  private pausedUntil = 0;
  private hasAnswered = false;

  constructor(private readonly settings: ChatSettings) {
    this.api = new IsolatedOpenAI(baseUrlOf(settings.endpoint).href, settings.apiKey);
    this.slots = new Slots(Math.max(1, settings.concurrency ?? 4));
    if (settings.cacheFolder) this.cache = new ReplyCache(settings.cacheFolder);
  }

  complete(request: ChatRequest, signal?: AbortSignal): Promise<ChatReply> {
    return this.slots.use(async () => {
      signal?.throwIfAborted();
      const body = this.bodyOf(request);
      const key = createHash('sha256')
        .update(JSON.stringify([this.api.baseURL, body]))
        .digest('hex');
      const known = await this.cache?.get(key);
      if (known) return known;
      const reply = await this.sendWithRetries(body, signal);
      await this.cache?.set(key, reply);
      return reply;
    });
  }

  private bodyOf({ messages, temperature, maxTokens }: ChatRequest): Body {
    const { model, extraBody } = this.settings;
    const fields = {
      model,
      messages: messages.map(onTheWire),
      temperature,
      max_tokens: maxTokens,
      ...extraBody,
    };
    return Object.fromEntries(
      Object.entries(fields).filter(([, value]) => value !== null),
    ) as unknown as Body;
  }

  private async sendWithRetries(body: Body, outer?: AbortSignal): Promise<ChatReply> {
    // The client never removes its abort listeners, so it gets a signal that ends with this request.
    const signal = AbortSignal.any(outer ? [outer] : []);
    for (let attempt = 0, retryAt = 0; ; attempt++) {
      try {
        for (let wait; (wait = Math.max(retryAt, this.pausedUntil) - Date.now()) > 0;)
          await sleep(wait, undefined, { signal });
        const completion = await this.api.chat.completions.create(body, { signal });
        this.hasAnswered = true;
        return replyOf(completion);
      } catch (error) {
        signal.throwIfAborted();
        const failure = explain(error, this.api.baseURL);
        // A server that has answered may be restarting. One that never has is more likely a wrong address.
        if (!this.hasAnswered && NOBODY_THERE.test(failure.message))
          throw new ChatError('settings', failure.message);
        const wait =
          askedWait(error) ?? Math.min(FIRST_WAIT_MS * 2 ** attempt, 30_000) * (1 - Math.random() / 4);
        const spent = attempt >= (this.settings.retries ?? 5) || wait > LONGEST_WAIT_MS;
        if (failure.fault !== 'unavailable' || spent) throw failure;
        retryAt = Date.now() + wait;
        if (error instanceof APIError && error.status === 429)
          this.pausedUntil = Math.max(this.pausedUntil, retryAt);
      }
    }
  }
}

function onTheWire(message: ChatMessage): OpenAI.ChatCompletionMessageParam {
  if (typeof message.content === 'string') return { role: message.role, content: message.content };
  const content = message.content.map((part): OpenAI.ChatCompletionContentPart => {
    if (part.type === 'text') return part;
    const url = `data:${part.mediaType};base64,${Buffer.from(part.bytes).toString('base64')}`;
    return { type: 'image_url', image_url: { url } };
  });
  return { role: 'user', content };
}

function replyOf(completion: OpenAI.ChatCompletion): ChatReply {
  const choice = completion?.choices?.[0];
  if (!choice?.message)
    throw new ChatError('settings', 'The endpoint did not answer with a chat completion.');
  return {
    text: (choice.message.content ?? '').replace(/^\s*<think>.*?(<\/think>\s*|$)/s, ''),
    finishReason: choice.finish_reason ?? 'stop',
    promptTokens: completion.usage?.prompt_tokens ?? 0,
    completionTokens: completion.usage?.completion_tokens ?? 0,
    cached: false,
  };
}

function explain(error: unknown, address: string): ChatError {
  if (error instanceof ChatError) return error;
  if (!(error instanceof APIError) || error.status === undefined) {
    let cause = error as NodeJS.ErrnoException;
    while (cause.cause instanceof Error) cause = cause.cause;
    return new ChatError('unavailable', `No answer from ${address}: ${cause.message || cause.code}`);
  }
  const status = error.status as number;
  const message = `${address} answered ${error.message.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 400)}`;
  if (status === 413 || (status !== 429 && TOO_LONG.test(`${error.code} ${error.type} ${error.message}`)))
    return new ChatError('too-long', message);
  if (status < 400 || [401, 402, 403, 404, 405].includes(status) || error.code === 'insufficient_quota')
    return new ChatError('settings', message);
  return new ChatError(
    status >= 500 || [408, 409, 429].includes(status) ? 'unavailable' : 'refused',
    message,
  );
}

/** Milliseconds, from a Retry-After header in seconds or as a date. */
function askedWait(error: unknown): number | undefined {
  const header =
    error instanceof APIError ? (error.headers as Headers | undefined)?.get('retry-after') : null;
  if (!header) return undefined;
  const wait = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(wait) ? undefined : wait;
}
