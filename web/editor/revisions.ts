import type { Revision, Translation } from '../../contract/index.js';

/** The current revision, unless another is named. */
export const revisionOf = (translation: Translation, wanted = translation.revision): Revision =>
  translation.revisions.find(({ number }) => number === wanted)!;
