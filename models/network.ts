import type { Dispatcher, RequestInit, Response } from 'undici';

/** One for each proxy, so that connections are used again. */
const dispatchers = new Map<string, Dispatcher>();

/**
 * A request that follows no redirect. HTTPS goes through HTTPS_PROXY, unless NO_PROXY names the host. Plain HTTP, which
 * is how a model is served next door, goes straight there, so a proxy never sees a text or a key.
 */
export async function request(url: string | URL, init: RequestInit): Promise<Response> {
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const { https_proxy: lower, HTTPS_PROXY: upper } = process.env;
  const proxy = (new URL(url).protocol === 'https:' && (lower || upper)) || '';
  if (!dispatchers.has(proxy)) {
    const httpsProxy = proxy && !proxy.includes('://') ? `http://${proxy}` : proxy;
    dispatchers.set(proxy, new EnvHttpProxyAgent({ httpsProxy, httpProxy: '' }));
  }
  return fetch(url, { ...init, redirect: 'manual', dispatcher: dispatchers.get(proxy) });
}

/** What lies under "fetch failed". */
export function rootCause(error: unknown): string {
  let cause = error as NodeJS.ErrnoException;
  while (cause.cause instanceof Error) cause = cause.cause;
  return cause.message || String(cause.code);
}

/** Milliseconds, from Retry-After in seconds or as a date, or from the RateLimit header that the hub sends. */
export function askedWait(headers: Pick<Headers, 'get'>): number | undefined {
  const header =
    headers.get('retry-after') || /\br=0\s*;\s*t=(\d+)/.exec(headers.get('ratelimit') ?? '')?.[1];
  if (!header) return undefined;
  const wait = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(wait) ? undefined : wait;
}
