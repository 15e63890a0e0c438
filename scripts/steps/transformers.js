// Bundles Transformers.js without the dependencies whose installation needs more than the registry (docs/embeddings.md).
import { dirname } from 'node:path';

export const output = 'dist/models/embeddings/vendor/transformers.js';

export const inputs = () => ['node_modules/@huggingface/transformers/package.json'];

const ENTRY = '\0entry';
const NO_IMAGES = '\0sharp';

export async function run() {
  const { build } = await import('vite');
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    plugins: [
      {
        name: 'text-only',
        enforce: 'pre',
        resolveId: (id) =>
          ({
            entry: ENTRY,
            sharp: NO_IMAGES,
            'onnxruntime-common': { id: 'onnxruntime-node', external: true },
          })[id],
        load: (id) =>
          ({
            [ENTRY]: `export { AutoModel, AutoTokenizer, Tensor, env } from '@huggingface/transformers';`,
            [NO_IMAGES]: `export default () => { throw new Error('This build reads no images.'); };`,
          })[id],
      },
    ],
    build: {
      ssr: true,
      outDir: dirname(output),
      license: { fileName: 'LICENSES.md' },
      rolldownOptions: { input: { transformers: 'entry' } },
    },
  });
}
