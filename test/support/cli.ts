import { execFile } from 'node:child_process';
import { builtFile } from '../../corpus/built-file.js';

/** Runs the built command, as a user would. */
export function hamzaban(args: string[], { env = {}, cwd = undefined as string | undefined } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
    execFile(process.execPath, [builtFile('bin/hamzaban.cjs'), ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}
