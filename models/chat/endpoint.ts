import { ChatError } from './chat-error.js';

/** The base URL of the API. A bare host gets `/v1`, and a pasted `/chat/completions` is dropped. */
export function baseUrlOf(endpoint: string): URL {
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new ChatError('settings', 'The endpoint must be a URL such as http://localhost:8080/v1.');
  if (url.username || url.password || url.search)
    throw new ChatError(
      'settings',
      'The endpoint URL cannot hold a password or a query. Give the key apart.',
    );
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, '') || '/v1';
  url.hash = '';
  return url;
}

/**
 * The key for an endpoint that the owner of this environment named: HAMZABAN_API_KEY, or else OPENAI_API_KEY
 * when the endpoint is the host that that key belongs to.
 */
export function keyFromEnvironment(
  endpoint: string,
  env: NodeJS.ProcessEnv = process.env,
): string | undefined {
  if (env.HAMZABAN_API_KEY) return env.HAMZABAN_API_KEY;
  const home = env.OPENAI_BASE_URL || 'https://api.openai.com';
  const isHome = URL.canParse(home) && new URL(home).origin === baseUrlOf(endpoint).origin;
  return isHome ? env.OPENAI_API_KEY : undefined;
}
