import { unzipSync } from 'fflate';

/** A zip's files, by path. */
export const unzip = (bytes: Uint8Array) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, content]) => [path, Buffer.from(content)]));

/** The rows of a TSV without quoting, as objects. */
export function tsvRows(content: Buffer | string = '') {
  const [header, ...lines] = String(content)
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));
  return lines.map((cells) => Object.fromEntries(header.map((name, index) => [name, cells[index]])));
}
