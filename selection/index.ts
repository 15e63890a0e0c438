export type { Dropped, DropReason } from './drop-tally.js';
export { editDistanceSums } from './edit-distance.js';
export { FILTERS, STRATEGIES } from './options.js';
export type { Filter, SeedPair, SelectionProgress, SelectOptions, Strategy } from './options.js';
export type { SelectionReport } from './report.js';
export { selectSentences } from './select.js';
export type { SelectedPair, Selection } from './select.js';
export { selectFromFiles } from './select-files.js';
export type { FileSelectionReport, SelectFilesOptions } from './select-files.js';
