import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface SeenRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: any;
  /** The text of the last message. */
  prompt: string;
  /** Data URLs of the images in the last message. */
  images: string[];
}

export type Scripted =
  | string
  | { text: string | null; finishReason?: string }
  | { status: number; message?: string; code?: string; headers?: Record<string, string> }
  | { status: number; json: unknown }
  | { hangUp: true };

/** An OpenAI-compatible server on loopback that answers as `script` says, until the current test ends. */
export async function scriptedChatServer(
  script: (request: SeenRequest, index: number) => Scripted | Promise<Scripted>,
) {
  const state = { endpoint: '', requests: [] as SeenRequest[], mostAtOnce: 0 };
  let running = 0;
  const server = createServer(async (request, response) => {
    const body: any = await json(request);
    const { content } = body.messages.at(-1);
    const parts: any[] = typeof content === 'string' ? [{ text: content }] : content;
    const seen = {
      path: request.url ?? '',
      headers: request.headers,
      body,
      prompt: parts.flatMap((part) => part.text ?? []).join('\n'),
      images: parts.flatMap((part) => part.image_url?.url ?? []),
    };
    state.mostAtOnce = Math.max(state.mostAtOnce, ++running);
    const scripted = await script(seen, state.requests.push(seen) - 1);
    running--;
    const answer = typeof scripted === 'string' ? { text: scripted } : scripted;
    const send = (status: number, payload: unknown, headers = {}) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(payload));
    if ('hangUp' in answer) request.socket.destroy();
    else if ('json' in answer) send(answer.status, answer.json);
    else if ('status' in answer)
      send(
        answer.status,
        { error: { message: answer.message ?? 'Scripted', code: answer.code } },
        answer.headers,
      );
    else
      send(200, {
        choices: [
          {
            message: { role: 'assistant', content: answer.text },
            finish_reason: answer.finishReason ?? 'stop',
          },
        ],
        usage: { prompt_tokens: Math.ceil(JSON.stringify(body.messages).length / 4), completion_tokens: 5 },
      });
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  state.endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return state;
}
