import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtFile } from '../../corpus/built-file.js';

export interface Served {
  url: string;
  /** For the first administrator, if there is none. */
  link?: string;
  folder: string;
}

/** Runs work against `hamzaban serve`, on DATABASE_URL or on an embedded database that `prepare` may fill first. */
export async function withServer(
  prepare: ((folder: string) => Promise<void>) | undefined,
  work: (served: Served) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'hamzaban-bench-'));
  await prepare?.(folder);
  const server = spawn(
    process.execPath,
    [builtFile('cli/main.js'), 'serve', '--json', '--port', '0', '--data', folder],
    { stdio: ['ignore', 'pipe', 'inherit'] },
  );
  const exited = once(server, 'exit');
  try {
    await work({ ...JSON.parse(String(await once(server.stdout, 'data'))), folder });
  } finally {
    server.kill();
    await exited;
    rmSync(folder, { recursive: true });
  }
}
