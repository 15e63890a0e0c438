// A child process that answers each list of texts with their vectors. See encoder-pool.ts.
import { loadEncoder } from './encoder.js';
import type { EncoderReply, EncoderSetup } from './encoder-pool.js';

const { files, threads } = JSON.parse(process.argv[2]) as EncoderSetup;
const encoder = loadEncoder(files, threads);
// The failure is reported with the first reply.
encoder.catch(() => undefined);

const reply = (message: EncoderReply): unknown => process.send?.(message, () => undefined);

process.on('message', (texts: string[]) => {
  encoder
    .then((encode) => encode(texts))
    .then(
      (vectors) => reply({ vectors }),
      (error: Error) => reply({ error: error.message }),
    );
});
// The parent decides what Ctrl-C means, and this process never outlives it.
process.on('SIGINT', () => undefined);
process.on('disconnect', () => process.exit());
