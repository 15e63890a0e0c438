import type { CorpusRow, Placement, Split } from './rows.js';

/** A row on its way to a split. */
export interface Entry {
  row: CorpusRow;
  group: number;
  /** The row's labels, as `labelKey` gives them. */
  variety: string;
  orthography: string;
  /** The split of its group, once known. */
  split?: Split;
  /** It is in a fixed test set, or was released in this split before, so it stays whatever the sizes. */
  kept: boolean;
  excluded: boolean;
  placement?: Placement;
}

/** Nothing can be scored against a row without a reference. */
export const isTrainOnly = ({ row }: Entry): boolean => row.only === 'train' || !row.reference;
