/** What a file may hold. Anything larger is refused as soon as it is seen. */
export const LIMITS = {
  /** Characters in one line, quoted record or XML segment. */
  lineLength: 1_000_000,
  columns: 1000,
  /** Bytes in a gzipped file or a zip's entry, unpacked. */
  unpackedBytes: 8 * 2 ** 30,
  /** Bytes, unpacked, of a workbook or a JSON array, which are read whole. */
  wholeFileBytes: 256 * 2 ** 20,
} as const;

export const describeBytes = (bytes: number): string =>
  bytes >= 2 ** 30 ? `${+(bytes / 2 ** 30).toFixed(1)} GB` : `${+(bytes / 2 ** 20).toFixed(1)} MB`;
