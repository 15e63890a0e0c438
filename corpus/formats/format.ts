import { basename } from 'node:path';
import { isLanguageTag } from '../columns.js';

export const READ_FORMATS = ['tsv', 'csv', 'xlsx', 'jsonl', 'tmx', 'text', 'zip'] as const;
export const WRITE_FORMATS = [
  'tsv',
  'csv',
  'xlsx',
  'jsonl',
  'hf-jsonl',
  'json',
  'tmx',
  'parquet',
  'text',
] as const;
export type Format = (typeof READ_FORMATS)[number] | (typeof WRITE_FORMATS)[number];

const EXTENSIONS = new Map<string, Format>([
  ['tsv', 'tsv'],
  ['tab', 'tsv'],
  ['csv', 'csv'],
  ['xlsx', 'xlsx'],
  ['xlsm', 'xlsx'],
  ['jsonl', 'jsonl'],
  ['ndjson', 'jsonl'],
  ['json', 'json'],
  ['tmx', 'tmx'],
  ['xml', 'tmx'],
  ['parquet', 'parquet'],
  ['zip', 'zip'],
  ['txt', 'text'],
  ['text', 'text'],
]);
/** What line-aligned files are called when they are not named for a language. */
const SIDES = new Set(['src', 'tgt', 'trg', 'source', 'target', 'ref', 'hyp', 'out', 'translation']);
/** Extensions that have the shape of a language code. */
const FOREIGN = new Set([
  'xls',
  'ods',
  'odt',
  'pdf',
  'rtf',
  'htm',
  'rar',
  'tar',
  'tgz',
  'zst',
  'png',
  'jpg',
  'xlf',
  'bak',
]);

export interface FileName {
  format?: Format;
  gzipped: boolean;
  /** The language tag or side that names a line-aligned file: `fa` in `corpus.fa`, `corpus.fa.txt` and `fa.txt`. */
  side?: string;
  /** What the files of one line-aligned set have in common. */
  stem: string;
}

const isSide = (part: string): boolean =>
  SIDES.has(part.toLowerCase()) || (!FOREIGN.has(part.toLowerCase()) && isLanguageTag(part));

/** What a file's name says of it. */
export function parseFileName(name: string): FileName {
  const gzipped = /\.gz$/i.test(name);
  const bare = gzipped ? name.slice(0, -3) : name;
  const parts = basename(bare).split('.');
  const folder = bare.slice(0, bare.length - basename(bare).length);
  const format = parts.length > 1 ? EXTENSIONS.get(parts.at(-1)!.toLowerCase()) : undefined;
  if (format && format !== 'text') return { format, gzipped, stem: bare };
  if (format) parts.pop();
  // A short stem such as `dev.txt` or `all.txt` is no language, so only two letters count there.
  const last = parts.at(-1)!;
  const named = isSide(last) && (parts.length > 1 || (format !== undefined && !/^[a-z]{3}$/i.test(last)));
  if (!named) return { format, gzipped, stem: bare };
  return { format: 'text', gzipped, side: last, stem: folder + parts.slice(0, -1).join('.') };
}

const MEDIA_TYPES: Partial<Record<Format, string>> = {
  tsv: 'text/tab-separated-values; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  jsonl: 'application/jsonl; charset=utf-8',
  json: 'application/json; charset=utf-8',
  tmx: 'application/x-tmx+xml; charset=utf-8',
  parquet: 'application/vnd.apache.parquet',
  zip: 'application/zip',
  text: 'text/plain; charset=utf-8',
};

/** The Content-Type for a download of this name. */
export function mediaType(name: string): string {
  const { format, gzipped } = parseFileName(name);
  return gzipped ? 'application/gzip' : ((format && MEDIA_TYPES[format]) ?? 'application/octet-stream');
}
