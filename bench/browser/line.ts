import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';

export interface Speed {
  roundTripMs: number;
  kilobitsPerSecond: number;
}

export interface Exchange {
  request: string;
  status: number;
  bytes: number;
  /** When the server got the request and when it had answered, as `performance.now()`. */
  served: [from: number, to: number];
}

const PACKETS = 4 * 1460;

/**
 * The connection between a browser and the server, which can be slowed or cut, and which counts what crosses it.
 * Unlike the browser's own throttling, it holds for the service worker too.
 */
export class Line {
  url = '';
  /** Requests that match reach the server, but their answers never come back. */
  losesAnswersTo?: RegExp;
  readonly traffic: Exchange[] = [];
  underWay = 0;
  #isCut = false;
  #freeAt = 0;
  readonly #proxy = createServer((request, response) => {
    this.underWay++;
    this.#carry(request, response)
      .catch(() => response.destroy())
      .finally(() => this.underWay--);
  });

  private constructor(
    private readonly serverUrl: string,
    private readonly speed?: Speed,
  ) {}

  static async open(serverUrl: string, speed?: Speed): Promise<Line> {
    const line = new Line(serverUrl, speed);
    line.#proxy.on('connection', (socket) => line.#isCut && socket.destroy());
    await once(line.#proxy.listen(0, '127.0.0.1'), 'listening');
    line.url = `http://127.0.0.1:${(line.#proxy.address() as AddressInfo).port}`;
    return line;
  }

  cut(): void {
    this.#isCut = true;
    this.#proxy.closeAllConnections();
  }

  mend(): void {
    [this.#isCut, this.losesAnswersTo] = [false, undefined];
  }

  close(): void {
    this.cut();
    this.#proxy.close();
  }

  async #carry(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, headers, url } = request;
    if (this.speed) await delay(this.speed.roundTripMs);
    const asked = performance.now();
    const onward = request.pipe(forward(this.serverUrl + url, { method, headers }));
    const [answer] = (await once(onward, 'response')) as [IncomingMessage];
    const body = await buffer(answer);
    const [name, status] = [`${method} ${url}`, answer.statusCode!];
    this.traffic.push({ request: name, status, bytes: body.length, served: [asked, performance.now()] });
    if (this.losesAnswersTo?.test(name)) return void response.destroy();
    response.writeHead(status, answer.headers);
    for (let sent = 0; sent < body.length; sent += PACKETS) {
      const part = body.subarray(sent, sent + PACKETS);
      if (this.speed) await this.#takeTurn((8 * part.length) / this.speed.kilobitsPerSecond);
      response.write(part);
    }
    response.end();
  }

  /** Answers share the bandwidth. */
  #takeTurn(milliseconds: number): Promise<void> {
    this.#freeAt = Math.max(this.#freeAt, performance.now()) + milliseconds;
    return delay(this.#freeAt - performance.now());
  }
}
