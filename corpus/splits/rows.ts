export const SPLITS = ['train', 'val', 'test'] as const;
export type Split = (typeof SPLITS)[number];

/** The columns that are compared, each with itself, across all languages. */
export const TEXT_COLUMNS = ['reference', 'pivot', 'translation'] as const;
export type TextColumn = (typeof TEXT_COLUMNS)[number];
export type Texts = Partial<Record<TextColumn, string>>;

/** One translation. Its texts are stored text (see `cleanText`). */
export interface CorpusRow {
  /** Recognises the row in `earlier` even after a correction. Never written to a release. */
  id?: string | number;
  /** The target language's code, which also names its files. */
  language: string;
  reference: string;
  pivot?: string;
  /** The code that names the pivot's column, such as `fa`. */
  pivotLanguage?: string;
  translation: string;
  variety?: string;
  county?: string;
  orthography?: string;
  /** A pseudonym: it is published. */
  translator?: string;
  /** `train` for mined, machine-drafted or unverified work; `test` for a fixed benchmark. */
  only?: 'train' | 'test';
  /** Further columns to publish, such as approvals or origin. */
  extra?: Record<string, string>;
}

/** Texts that already have a split: a row of an earlier release, or a reserved source sentence. */
export interface Pin extends Texts {
  split: Split;
  /** The row with this id, or else with this language and these texts, stays whatever the sizes. */
  id?: string | number;
  language?: string;
}

export const WITHHELD_REASONS = {
  empty: 'it has no translation, or no source text',
  excluded: 'it matches an outside test set',
  bridge: 'it matches rows that earlier releases or fixed test sets put in different splits',
  'train-only': 'its group is held out, and it may only be trained on',
  'test-only': 'it belongs to a fixed test set, and its group was released in another split',
  orthography: 'its group is in test, and it is not in the orthography of the test set',
  frozen: 'its group is in test, and the test set is frozen',
  'test-full': 'its group is in test, which has enough rows of its language and variety',
  'val-full': 'its group is in val, which has enough rows of its language',
} as const;
export type WithheldReason = keyof typeof WITHHELD_REASONS;

/** Where a row goes: a split, or the reason why it is withheld. */
export type Placement = Split | WithheldReason;

export const isSplit = (placement: Placement): placement is Split => !(placement in WITHHELD_REASONS);

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (stage: string, done?: number, total?: number) => void;
}
