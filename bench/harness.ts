import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { builtFile } from '../corpus/built-file.js';

export interface Run {
  seconds: number;
  stdout: string;
}

/** A path in the folder of real data that HAMZABAN_DATASETS names. */
export function dataset(path: string): string {
  const found = resolve(process.env.HAMZABAN_DATASETS ?? '', path);
  if (!existsSync(found))
    throw new Error(`Set HAMZABAN_DATASETS to a folder that holds ${path} (docs/benchmarks.md).`);
  return found;
}

/** Runs a program to its end. */
export function timeProcess(program: string, args: string[], env: NodeJS.ProcessEnv = {}): Run {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout };
}

/** Runs a whole `hamzaban` command, start-up included, and notes its peak resident memory. */
export function timeCli(args: string[], env: NodeJS.ProcessEnv = {}): Run & { peakMegabytes: number } {
  const run = timeProcess(
    process.execPath,
    ['--import', new URL('peak-memory.js', import.meta.url).href, builtFile('bin/hamzaban.cjs'), ...args],
    env,
  );
  const last = run.stdout.lastIndexOf('peak-kilobytes ');
  return {
    ...run,
    stdout: run.stdout.slice(0, last),
    peakMegabytes: Number(run.stdout.slice(last).split(' ')[1]) / 1024,
  };
}

/** Runs a peer with the interpreter in HAMZABAN_PYTHON, or in an environment that `uv` keeps under .cache/. */
export function timePython(args: string[], packages: string[], env: NodeJS.ProcessEnv = {}): Run {
  if (process.env.HAMZABAN_PYTHON) return timeProcess(process.env.HAMZABAN_PYTHON, args, env);
  const folder = resolve('.cache/bench-python');
  if (!existsSync(folder)) timeProcess('uv', ['venv', folder]);
  timeProcess('uv', ['pip', 'install', '--compile-bytecode', '--python', folder, ...packages]);
  return timeProcess(
    resolve(folder, process.platform === 'win32' ? 'Scripts/python' : 'bin/python'),
    args,
    env,
  );
}

/** The shortest of several timings, in seconds: other load on the machine only ever adds time. */
export async function bestOf(rounds: number, work: () => unknown): Promise<number> {
  let best = Infinity;
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    await work();
    best = Math.min(best, (performance.now() - start) / 1000);
  }
  return best;
}
