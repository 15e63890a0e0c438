import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Response } from 'undici';
import { askedWait, request, rootCause } from '../network.js';

const MOST_REDIRECTS = 10;
/** Before each further try. Any new byte starts the list again. */
const WAITS_MS = [0, 1000, 2000, 4000, 8000, 15_000];
const LONGEST_WAIT_MS = 60_000;

export interface HubFile {
  url: string;
  /** Sent only to the host of `url`, and only once that has asked for it. */
  token?: string;
  signal?: AbortSignal;
  /** `total` is 0 when the server does not say. */
  onProgress(done: number, total: number): void;
}

/** An answer that was not the file. `wait` is set if asking again after so many milliseconds may help. */
export class HubError extends Error {
  constructor(
    message: string,
    readonly status?: number,
    readonly wait?: number,
  ) {
    super(message);
  }
}

function refusal({ status, headers }: Response): HubError {
  const wait = askedWait(headers);
  let hint = '';
  if (headers.get('x-error-code') === 'GatedRepo')
    hint = ': the model is gated, so accept its terms on the hub and set HF_TOKEN';
  // The hub does not tell strangers which private models exist.
  else if (status === 401) hint = ': there is no such model, or it is private and needs a valid HF_TOKEN';
  else if (wait) hint = `: the server asks for a wait of ${Math.ceil(wait / 1000)} seconds`;
  const passes = status >= 500 || status === 408 || status === 429;
  return new HubError(`HTTP ${status}${hint}`, status, passes ? (wait ?? 0) : undefined);
}

/** Redirects are followed here because the one to the hub's storage carries the file's SHA-256. */
async function open(file: HubFile, from: number): Promise<{ response: Response; sha256?: string }> {
  const home = new URL(file.url);
  let url = home;
  let sha256: string | undefined;
  let token: string | undefined;
  for (let hop = 0; hop <= MOST_REDIRECTS; hop++) {
    const atHome = url.origin === home.origin;
    const headers: Record<string, string> = { 'accept-encoding': 'identity' };
    if (from > 0) headers.range = `bytes=${from}-`;
    if (token && atHome) headers.authorization = `Bearer ${token}`;
    const response = await request(url, { headers, signal: file.signal });
    sha256 ??= /\b[\da-f]{64}\b/.exec(response.headers.get('x-linked-etag') ?? '')?.[0];
    // Filtered networks and hotel Wi-Fi answer every address with a page of their own.
    if (response.ok && !response.headers.get('content-type')?.includes('html')) return { response, sha256 };
    await response.body?.cancel();
    if (response.ok) throw new HubError('a web page came in place of the file');
    const location = response.status < 400 && response.headers.get('location');
    if (location) url = new URL(location, url);
    else if (atHome && file.token && !token && [401, 429].includes(response.status)) token = file.token;
    else throw refusal(response);
  }
  throw new HubError('too many redirects');
}

/** A file's bytes. A transfer that breaks off goes on from where it stopped. */
export async function* hubBytes(file: HubFile): AsyncGenerator<Uint8Array> {
  const hash = createHash('sha256');
  let first: { total: number; etag: string | null; sha256?: string } | undefined;
  let done = 0;
  for (let tries = 0; ;) {
    try {
      const { response, sha256 } = await open(file, done);
      const etag = response.headers.get('etag');
      first ??= { total: Number(response.headers.get('content-length')), etag, sha256 };
      if (!first.sha256 && etag !== first.etag) {
        await response.body?.cancel();
        throw new HubError('the file changed while it was being fetched');
      }
      // A server that knows no ranges starts again.
      let position = response.status === 206 ? done : 0;
      for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
        const fresh = chunk.subarray(Math.max(0, done - position));
        position += chunk.length;
        if (fresh.length === 0) continue;
        hash.update(fresh);
        yield fresh;
        [done, tries] = [position, 0];
        file.onProgress(done, first.total);
      }
      if (done < first.total) throw new Error('the file ended early');
      break;
    } catch (error) {
      file.signal?.throwIfAborted();
      // A host that has sent nothing is more likely out of reach than busy.
      const wait = error instanceof HubError ? error.wait : first && 0;
      if (wait === undefined || wait > LONGEST_WAIT_MS || tries === WAITS_MS.length)
        throw error instanceof HubError ? error : new HubError(rootCause(error));
      await sleep(Math.max(wait, WAITS_MS[tries++]), undefined, { signal: file.signal });
    }
  }
  if (first.sha256 && hash.digest('hex') !== first.sha256)
    throw new HubError('what came does not match the checksum that the hub gives');
}
