import { posix } from 'node:path';
import { InputError } from '../../text/input-error.js';
import { parseFileName } from './format.js';
import type { Input } from './input.js';
import type { ReadOptions } from './options.js';
import { openZip } from './zip.js';

/** What OPUS and the systems' own packers put beside the corpus. OPUS's .xml and .ids give the sentences' origins. */
const EXTRAS = /^(\.|readme|licen[cs]e|copying|citation)|\.(xml|ids|zip|gz)$/i;

/** The corpus files in a zip, such as the line-aligned pair that OPUS hands out. */
export async function zippedCorpus(input: Input, options: ReadOptions): Promise<Input[]> {
  const file = input.name;
  const entries = await openZip(input, options);
  if (!entries) throw new InputError('This is not a zip file, or it is cut short.', { file });
  const found = [...entries].filter(
    ([path]) => parseFileName(path).format && !EXTRAS.test(posix.basename(path)),
  );
  const formats = new Set(found.map(([path]) => parseFileName(path).format));
  if (formats.size === 0)
    throw new InputError('The zip holds no corpus file. From OPUS, download the Moses or the TMX form.', {
      file,
    });
  if (formats.size > 1)
    throw new InputError(
      `The zip holds files of several formats (${[...formats].join(', ')}). Unpack it, and give the ones that you mean.`,
      { file },
    );
  return found.map(([path, { bytes }]) => ({ name: `${file}/${path}`, bytes }));
}
