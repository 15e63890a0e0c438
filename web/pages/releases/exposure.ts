import type { Release } from '../../../contract/index.js';

/** The first release that gave the public its test sets. Sentences keep their splits, so hiding them elsewhere is in vain. */
export const firstToShowTests = (releases: Release[]): number | undefined =>
  releases.findLast(
    ({ wasPublished, settings, summary }) =>
      wasPublished && !settings.hideTest && summary?.languages.some(({ test }) => test > 0),
  )?.number ?? undefined;
