import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** Starts a chat server that answers at once, and gives its endpoint. It ends with the process. */
export async function startChatServer(): Promise<string> {
  const thread = new Worker(new URL('chat-server-thread.js', import.meta.url));
  const [endpoint] = (await once(thread, 'message')) as [string];
  thread.unref();
  return endpoint;
}
