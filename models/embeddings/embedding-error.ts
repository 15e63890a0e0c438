/** A model that cannot be had or used. The message says what the user can do, so callers report it as bad input. */
export class EmbeddingModelError extends Error {
  override readonly name = 'EmbeddingModelError';
}
