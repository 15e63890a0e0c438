import { appendFileSync, readFileSync } from 'node:fs';
import { filesUnder, runNode } from '../project.js';

const FONTS = ['@fontsource-variable/vazirmatn', '@fontsource/noto-naskh-arabic'];

export const output = 'dist/web/index.html';

export const inputs = () => filesUnder(['web', 'contract', 'text']);

export function run() {
  runNode('node_modules/vite/bin/vite.js', ['build', 'web', '--logLevel', 'warn']);
  // The bundler lists the licences of code only, and these fonts' must travel with them.
  for (const font of FONTS)
    appendFileSync(
      'dist/web/licenses.md',
      `\n## ${font}\n\n${readFileSync(`node_modules/${font}/LICENSE`, 'utf8')}`,
    );
}
