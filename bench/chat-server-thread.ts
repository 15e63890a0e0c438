// A chat server that answers at once with the question. It is a thread, since the harness blocks its own.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { parentPort } from 'node:worker_threads';

const server = createServer((request, response) => {
  void json(request).then((body) => {
    const { content } = (body as { messages: { content: string }[] }).messages.at(-1)!;
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason: 'stop' }] }));
  });
}).listen(0, '127.0.0.1', () =>
  parentPort!.postMessage(`http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`),
);
