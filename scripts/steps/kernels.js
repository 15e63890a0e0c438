// Compiles each <folder>/kernels/<name>.ts, which is AssemblyScript, to dist/<folder>/kernels/<name>.wasm.
import { basename, dirname, join } from 'node:path';
import { filesUnder, runNode, SOURCE_FOLDERS } from '../project.js';

export const output = 'dist';

export const inputs = () => filesUnder(SOURCE_FOLDERS.map((folder) => join(folder, 'kernels')));

export function run() {
  for (const file of inputs().filter(
    (path) => path.endsWith('.ts') && basename(dirname(path)) === 'kernels',
  )) {
    runNode('node_modules/assemblyscript/bin/asc.js', [
      ...[file, '--outFile', join('dist', file.replace(/\.ts$/, '.wasm'))],
      ...['-O3', '--noAssert', '--uncheckedBehavior', 'always', '--runtime', 'stub', '--use', 'abort='],
      ...['--enable', 'simd'],
    ]);
  }
}
