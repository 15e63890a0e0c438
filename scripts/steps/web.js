import { filesUnder, runNode } from '../project.js';

export const output = 'dist/web/index.html';

export const inputs = () => filesUnder(['web', 'contract', 'text']);

export function run() {
  runNode('node_modules/vite/bin/vite.js', ['build', 'web', '--logLevel', 'warn']);
}
