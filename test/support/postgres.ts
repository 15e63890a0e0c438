import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl?: string;
  }
}

/** Debian keeps the server's programs off the PATH. */
function program(name: string) {
  const root = '/usr/lib/postgresql';
  const versions = existsSync(root) ? readdirSync(root).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(root, version, 'bin', name)).find(existsSync) ?? name;
}

export async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A throwaway PostgreSQL server on loopback. */
export async function startPostgres(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'hamzaban-postgres-'));
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (name: string, ...args: string[]) =>
    execFileSync(program(name), ['-D', 'data', ...args], { ...owner, cwd: folder, stdio: 'ignore' });
  const port = await freePort();
  const start = () => run('pg_ctl', '-w', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ${folder}`, 'start');
  const kill = () => run('pg_ctl', '-w', '-m', 'immediate', 'stop');
  run(
    'initdb',
    '-U',
    'postgres',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--locale',
    process.platform === 'linux' ? 'C.UTF-8' : 'en_US.UTF-8',
    '--no-sync',
  );
  start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    kill,
    remove() {
      kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export default async function setup(project: TestProject) {
  const server = await startPostgres();
  project.provide('postgresUrl', server.url);
  return server.remove;
}
