// `hamzaban/corpus`
export { cleanText } from '../text/clean.js';
export { InputError } from '../text/input-error.js';
export { matchKey, NEAR_DUPLICATE_RATIO } from '../text/match-key.js';
export * from './audit/audit.js';
export { auditPage } from './audit/audit-page.js';
export { auditFolder, type FolderOptions, readSplitFolder } from './audit/split-folder.js';
export * from './formats/index.js';
export * from './near-duplicates/index.js';
export { type Manifest, readManifest, type ReleaseFile } from './release/manifest.js';
export * from './release/options.js';
export type { LanguageFiles, ReadRowsOptions } from './release/read-rows.js';
export { type FileReleaseOptions, releaseFiles } from './release/release-files.js';
export { type Release, writeRelease } from './release/write-release.js';
export { groupRows } from './splits/groups.js';
export { type ReserveOptions, reserveSources } from './splits/reserve.js';
export * from './splits/rows.js';
export * from './splits/split-rows.js';
export type { LanguageSummary, SplitSummary } from './splits/summary.js';
