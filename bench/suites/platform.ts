// Times the coordinator's long jobs on PARME through the API, and how long another request waits meanwhile.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Campaign, Job } from '../../contract/index.js';
import { builtFile } from '../../corpus/built-file.js';
import { dataset } from '../harness.js';
import { withServer } from '../load/server.js';

export const slow = true;

const CORPORA = 'parme/corpora';
const languageOf = (file: string): string => /(\w+)(-test)?\.tsv$/.exec(file)![1].replace('test', 'zza');

class Coordinator {
  private cookie = '';

  constructor(private readonly url: string) {}

  async call<Reply>(path: string, body?: object): Promise<Reply> {
    const isFile = body instanceof Buffer;
    const response = await fetch(`${this.url}/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        cookie: this.cookie,
        'content-type': isFile ? 'application/octet-stream' : 'application/json',
      },
      body: isFile ? new Uint8Array(body) : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
    return (response.headers.has('content-disposition') ? response.arrayBuffer() : response.json()) as Reply;
  }

  async upload(path: string): Promise<number[]> {
    return [
      (
        await this.call<{ id: number }>(
          `campaigns/1/uploads?name=${path.split('/').at(-1)}`,
          readFileSync(dataset(path)),
        )
      ).id,
    ];
  }

  async runJob(path: string, body: object): Promise<void> {
    let { job } = await this.call<{ job: Job }>(`campaigns/1/${path}`, body);
    while (['queued', 'running'].includes(job.state))
      job = await delay(100).then(() => this.call<Job>(`campaigns/1/jobs/${job.id}`));
    if (job.state !== 'done') throw new Error(`${path}: ${job.error}`);
  }
}

async function timed(
  coordinator: Coordinator,
  work: () => Promise<unknown>,
): Promise<Record<string, number>> {
  const start = performance.now();
  let isWorking = true;
  let longest = 0;
  const working = work().finally(() => (isWorking = false));
  while (isWorking) {
    const asked = performance.now();
    await coordinator.call('ready');
    longest = Math.max(longest, performance.now() - asked);
    await Promise.race([delay(50), working]);
  }
  return {
    seconds: Number(((performance.now() - start) / 1000).toFixed(2)),
    'longest wait ms': Math.round(longest),
  };
}

export function run(): Promise<void> {
  return withServer(undefined, async ({ url, link, folder }) => {
    const coordinator = new Coordinator(url);
    const files = readdirSync(dataset(CORPORA));
    await coordinator.call('setup', {
      token: link!.split('#')[1],
      username: 'bench',
      password: 'bench password',
    });
    const { languages } = await coordinator.call<Campaign>('campaigns', {
      name: 'PARME',
      sourceLanguages: ['en', 'fa', 'kmr'].map((code) => ({
        code,
        name: code,
        script: code === 'fa' ? 'Arab' : 'Latn',
      })),
      languages: [...new Set(files.map(languageOf))].map((code) => ({
        code,
        name: code,
        script: code === 'zza' ? 'Latn' : 'Arab',
      })),
    });
    const steps: Record<string, () => Promise<unknown>> = {
      'upload Mizan, select 15,000': async () => {
        await coordinator.call('campaigns/1/seeds', {
          uploadIds: await coordinator.upload('seed/mizan-en-fa.tsv'),
        });
        await coordinator.runJob('selections', { seedId: 1, size: 15_000, batch: 3000 });
      },
      'import 39,279 translations': async () => {
        for (const file of files) {
          const languageId = languages.find(({ code }) => code === languageOf(file))!.id;
          await coordinator.runJob('imports', {
            uploadIds: await coordinator.upload(`${CORPORA}/${file}`),
            languageId,
            status: 'verified',
          });
        }
      },
      dashboard: () => coordinator.call('campaigns/1/dashboard'),
      members: () => coordinator.call('campaigns/1/members'),
      inventory: () => coordinator.call('campaigns/1/languages/6/inventory'),
      search: () => coordinator.call('campaigns/1/languages/6/translations?text=pomegranate'),
      release: () => coordinator.runJob('releases', { test: 1000, val: 1000 }),
      'second release': () => coordinator.runJob('releases', { test: 1000, val: 1000 }),
      download: () => coordinator.call('campaigns/1/releases/1/archive'),
      backup: () =>
        promisify(execFile)(process.execPath, [
          builtFile('cli/main.js'),
          'backup',
          '--data',
          folder,
          '--out',
          join(folder, 'backup.gz'),
        ]),
    };
    const results: Record<string, object> = {};
    for (const [name, step] of Object.entries(steps)) results[name] = await timed(coordinator, step);
    console.table(results);
  });
}
