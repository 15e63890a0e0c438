// The part of Transformers.js in use. The build bundles it to dist/models/embeddings/vendor (docs/embeddings.md).
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type * as Library from '@huggingface/transformers';

const bundle = createRequire(import.meta.url).resolve('#dist/models/embeddings/vendor/transformers.js');

export const transformers: Pick<typeof Library, 'AutoModel' | 'AutoTokenizer' | 'Tensor' | 'env'> =
  await import(pathToFileURL(bundle).href);
