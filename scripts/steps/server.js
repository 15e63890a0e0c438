// Compiles everything that runs in Node. Types are checked by `npm run typecheck`, which keeps a first start short.
import { chmodSync, cpSync } from 'node:fs';
import { join, sep } from 'node:path';
import { filesUnder, runNode, SOURCE_FOLDERS } from '../project.js';

export const output = 'dist/cli/main.js';

export const inputs = () => [...filesUnder(SOURCE_FOLDERS), 'tsconfig.json'];

export function run() {
  runNode('node_modules/typescript/bin/tsc', [
    '--noCheck',
    '--incremental',
    '--tsBuildInfoFile',
    'dist/.stamps/tsc',
  ]);
  for (const file of inputs().filter((path) => path.split(sep).includes('data')))
    cpSync(file, join('dist', file));
  chmodSync(output, 0o755);
}
