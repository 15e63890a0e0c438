import type { SplitOptions } from '../splits/split-rows.js';

/** What a release holds beside the split TSVs, `withheld.tsv` and `manifest.json`, which are always there. */
export const RELEASE_PARTS = ['jsonl'] as const;
export type ReleasePart = (typeof RELEASE_PARTS)[number];

export interface ReleaseOptions extends SplitOptions {
  /** The code of the language of the rows' `reference`. By default `en`. */
  referenceLanguage?: string;
  /** By default, all. */
  parts?: readonly ReleasePart[];
}
