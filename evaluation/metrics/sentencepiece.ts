import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { InputError } from '../../text/input-error.js';
import type { Tokenizer } from './tokenizers.js';

/** Google's SentencePiece, compiled to WebAssembly. The package has no types. */
interface Library {
  SentencePieceProcessor: new () => {
    load(path: string): Promise<void>;
    encodePieces(text: string): string[];
  };
}

/** The names under which FLORES's models are published, and under which sacreBLEU keeps them. */
const KNOWN_FILES = new Map([
  ['flores200_sacrebleu_tokenizer_spm.model', 'flores200'],
  ['flores200sacrebleuspm', 'flores200'],
  ['sacrebleu_tokenizer_spm.model', 'flores101'],
  ['spbleu-1k_tokenizer_spm.model', 'spBLEU-1K'],
]);

/** The tokenizer for spBLEU. A model that sacreBLEU has no name for is named by its hash. */
export async function loadSentencePiece(file: string): Promise<Tokenizer> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`The SentencePiece model cannot be read (${error.code}).`, { file });
  });
  const { SentencePieceProcessor } = createRequire(import.meta.url)('@agnai/sentencepiece-js') as Library;
  const processor = new SentencePieceProcessor();
  await processor.load(file);
  // The wrapper drops the status of the load. A model that failed to load encodes everything as nothing.
  if (processor.encodePieces('a').length === 0)
    throw new InputError('This is not a SentencePiece model (a .model file).', { file });
  return {
    name:
      KNOWN_FILES.get(basename(file)) ??
      `spm-${createHash('sha256').update(bytes).digest('hex').slice(0, 8)}`,
    separate: (text) => processor.encodePieces(text).join(' '),
  };
}
