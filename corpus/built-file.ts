import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** The path of a kernel, worker or data file under dist/, whether the caller runs from there or from source. */
export function builtFile(path: string): string {
  return require.resolve(`#dist/${path}`);
}
