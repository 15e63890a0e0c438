import { setTimeout as delay } from 'node:timers/promises';
import type { Job } from '../../contract/index.js';
import { tokenOf } from './populate.js';

/** Calls the first campaign's routes, such as `PATCH languages/1`. A path from `/` is outside the campaign. */
export class Coordinator {
  constructor(
    private readonly url: string,
    private readonly member: number,
  ) {}

  async call<Reply = { id: number }>(route: string, body?: object): Promise<Reply> {
    const [method, path] = route.split(' ');
    const isFile = body instanceof Buffer;
    const response = await fetch(new URL(path, `${this.url}/api/campaigns/1/`), {
      method,
      headers: {
        authorization: `Bearer ${tokenOf(this.member)}`,
        'content-type': isFile ? 'application/octet-stream' : 'application/json',
      },
      body: isFile ? (body as Buffer<ArrayBuffer>) : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    const isJson = response.headers.get('content-type')?.includes('json');
    return (isJson ? response.json() : response.arrayBuffer()) as Reply;
  }

  async upload(name: string, content: Buffer): Promise<number[]> {
    return [(await this.call(`POST uploads?name=${name}`, content)).id];
  }

  async runJob(route: string, body: object): Promise<void> {
    let { job } = await this.call<{ job: Job }>(route, body);
    while (['queued', 'running'].includes(job.state))
      job = await delay(50).then(() => this.call<Job>(`GET jobs/${job.id}`));
    if (job.state !== 'done') throw new Error(`${route}: ${job.error}`);
  }
}
