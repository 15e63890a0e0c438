import { stat } from 'node:fs/promises';
import { InputError } from '../../text/input-error.js';

const identity = (path: string): Promise<string | undefined> =>
  stat(path, { bigint: true }).then(
    (found) => (found.isFile() ? `${found.dev}:${found.ino}` : undefined),
    () => undefined,
  );

/** Whether a file is one of the others, under whatever name. */
export async function isAmong(file: string, others: readonly string[]): Promise<boolean> {
  const own = await identity(file);
  return own !== undefined && (await Promise.all(others.map(identity))).includes(own);
}

/** An output must not take the place of a file that it is made from. */
export async function refuseToOverwrite(output: string, inputs: readonly string[]): Promise<void> {
  if (await isAmong(output, inputs))
    throw new InputError('This file is also an input. Give the output another name.', { file: output });
}
