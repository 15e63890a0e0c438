import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Assignment, Translation } from '../../contract/index.js';
import { tokenOf } from './populate.js';

export type Timings = Map<string, number[]>;

const agent = new Agent({ keepAlive: true, timeout: 4000 });

/** Does through the API what the web app does, and notes how long each request took. */
export class Volunteer {
  private sentences: Assignment[] = [];
  private reviews: Translation[] = [];

  constructor(
    private readonly url: string,
    private readonly member: number,
    private readonly timings: Timings,
  ) {}

  async translate(): Promise<void> {
    if (this.sentences.length === 0) this.sentences = await this.call<Assignment[]>('claim', 'batch', {});
    const { id, pivot } = this.sentences.shift()!;
    await this.call('submit', 'translations', {
      key: randomUUID(),
      sentenceId: id,
      text: pivot,
      sourceCode: 'fa',
    });
  }

  async review(): Promise<void> {
    if (this.reviews.length === 0)
      this.reviews = await this.call<Translation[]>('claim reviews', 'reviews', {});
    const next = this.reviews.shift();
    if (next)
      await this.call('vote', `translations/${next.id}/votes`, {
        key: randomUUID(),
        revision: next.revision,
        verdict: 'approve',
      });
  }

  async call<Reply>(name: string, path: string, body?: object): Promise<Reply> {
    const start = performance.now();
    const headers = { authorization: `Bearer ${tokenOf(this.member)}`, 'content-type': 'application/json' };
    const reply = await new Promise<string>((resolve, reject) => {
      request(
        `${this.url}/api/campaigns/1/${path}`,
        { method: body ? 'POST' : 'GET', agent, headers },
        (response) => {
          text(response).then(
            (content) =>
              response.statusCode === 200 ? resolve(content) : reject(new Error(`${name}: ${content}`)),
            reject,
          );
        },
      )
        .on('error', reject)
        .end(JSON.stringify(body));
    });
    (this.timings.get(name) ?? this.timings.set(name, []).get(name)!).push(performance.now() - start);
    return JSON.parse(reply) as Reply;
  }
}
