import { InputError, type InputLocation } from '../../text/input-error.js';

/** What a file may hold. Anything larger is refused as soon as it is seen. */
export const LIMITS = {
  /** Characters in one line, quoted record or XML segment. */
  lineLength: 1_000_000,
  columns: 1000,
  zipEntries: 1000,
  /** Bytes in a gzipped file, a zip or a workbook, unpacked. */
  unpackedBytes: 8 * 2 ** 30,
  /** Bytes, unpacked, of what has to be held whole: a JSON array, or the shared strings of a workbook. */
  wholeFileBytes: 256 * 2 ** 20,
} as const;

export const describeBytes = (bytes: number): string =>
  bytes >= 2 ** 30 ? `${+(bytes / 2 ** 30).toFixed(1)} GB` : `${+(bytes / 2 ** 20).toFixed(1)} MB`;

export function checkWidth(columns: number, location: InputLocation): void {
  if (columns > LIMITS.columns)
    throw new InputError(`There are more than ${LIMITS.columns} columns.`, location);
}
