import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** The connection between a browser and the server, which a test can cut, and which counts what crosses it. */
export async function openLine(serverUrl: string) {
  const line = {
    url: '',
    isCut: false,
    /** Requests that match reach the server, but their answers never come back. */
    losesAnswersTo: undefined as RegExp | undefined,
    traffic: [] as { request: string; status: number; bytes: number }[],
    cut() {
      line.isCut = true;
      proxy.closeAllConnections();
    },
    mend() {
      Object.assign(line, { isCut: false, losesAnswersTo: undefined });
    },
  };
  const proxy = createServer((request, response) => {
    const { method, headers, url } = request;
    const onward = forward(serverUrl + url, { method, headers }, (answer) => {
      const record = { request: `${method} ${url}`, status: answer.statusCode!, bytes: 0 };
      line.traffic.push(record);
      answer.on('data', (chunk) => (record.bytes += chunk.length));
      if (line.losesAnswersTo?.test(record.request)) return void response.destroy();
      answer.pipe(response.writeHead(record.status, answer.headers));
    });
    request.pipe(onward).on('error', () => response.destroy());
  });
  proxy.on('connection', (socket) => line.isCut && socket.destroy());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  line.url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  onTestFinished(() => {
    line.cut();
    proxy.close();
  });
  return line;
}
