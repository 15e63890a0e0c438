import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { timeProcess } from '../harness.js';

export const WEBLATE_VERSION = '2026.10.1';

const FOLDER = resolve('.cache/weblate');
const program = (name: string): string => join(FOLDER, 'venv/bin', name);

export interface Service {
  port: number;
  stop: () => Promise<void>;
}

export interface Campaign {
  pairs: string[][];
  /** How many of the first pairs every language has translated already. */
  translated: number;
  volunteers: number;
}

async function accepts(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Starts a program on a free port of loopback, and waits until it listens. */
export async function startService(
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Service> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const child: ChildProcess = spawn(command, [...args, '--port', String(port)], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
  };
  for (const end = Date.now() + 120_000; !(await accepts(port)); await delay(100)) {
    if (child.exitCode === null && Date.now() < end) continue;
    await stop();
    throw new Error(`${command} did not start.`);
  }
  return { port, stop };
}

export const startRedis = (): Promise<Service> =>
  startService('redis-server', ['--bind', '127.0.0.1', '--save', '']);

function environment(database: URL, redis: Service): NodeJS.ProcessEnv {
  return {
    PYTHONDONTWRITEBYTECODE: '',
    PYTHONPYCACHEPREFIX: join(FOLDER, 'bytecode'),
    PYTHONPATH: resolve('bench/peers'),
    DJANGO_SETTINGS_MODULE: 'weblate_settings',
    WEBLATE_DATA: join(FOLDER, 'data'),
    REDIS_URL: `redis://127.0.0.1:${redis.port}`,
    PGHOST: database.hostname,
    PGPORT: database.port,
    PGUSER: decodeURIComponent(database.username),
    PGPASSWORD: decodeURIComponent(database.password),
    PGDATABASE: database.pathname.slice(1),
  };
}

export function installWeblate(): void {
  if (existsSync(program('granian'))) return;
  const venv = join(FOLDER, 'venv');
  timeProcess('uv', ['venv', '--clear', '--python', '>=3.12', venv]);
  const requirement = `weblate[postgres,wsgi]==${WEBLATE_VERSION}`;
  // Borg only makes Weblate's backups, and would need a compiler.
  const excludes = join(FOLDER, 'excludes.txt');
  writeFileSync(excludes, 'borgbackup\n');
  timeProcess('uv', ['pip', 'install', '--python', venv, '--excludes', excludes, requirement]);
}

export async function populateWeblate(database: URL, campaign: Campaign): Promise<void> {
  rmSync(join(FOLDER, 'data'), { recursive: true, force: true });
  mkdirSync(join(FOLDER, 'data'));
  const file = join(FOLDER, 'campaign.json');
  writeFileSync(file, JSON.stringify(campaign));
  const redis = await startRedis();
  try {
    timeProcess(program('python'), ['bench/peers/weblate_populate.py', file], environment(database, redis));
  } finally {
    await redis.stop();
  }
}

export function serveWeblate(
  database: URL,
  redis: Service,
  workers: number,
  threads: number,
): Promise<Service> {
  const options = `--interface wsgi --no-ws --host 127.0.0.1 --workers ${workers} --blocking-threads ${threads}`;
  return startService(
    program('granian'),
    [...options.split(' '), '--workers-kill-timeout', '3', 'weblate.wsgi:application'],
    environment(database, redis),
  );
}
