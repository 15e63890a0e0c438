/** A model that cannot be had or used. The message says what the user can do, so callers report it as bad input. */
export class EmbeddingModelError extends Error {
  override readonly name = 'EmbeddingModelError';
}

export function unwritableCache(folder: string, cause: unknown): EmbeddingModelError {
  return new EmbeddingModelError(
    `The cache in ${folder} cannot be written (${(cause as Error).message}). ` +
      'Set HAMZABAN_CACHE to a folder that can be, and that has room.',
    { cause },
  );
}
