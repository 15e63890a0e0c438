import { LIMITS } from './limits.js';
import { isKnownHeader } from '../columns.js';
import { RecordParser } from './records.js';

/** Whether a line, with quotes taken as text, is a whole row. */
function isWholeRow(line: string, width: number): boolean {
  const cells = line.split('\t');
  return cells.length >= width && cells.slice(width).every((cell) => cell === '');
}

/**
 * Most corpus TSVs use no quoting, and their sentences hold quotes; a spreadsheet's TSV is quoted like CSV. Quotes
 * are taken as quoting only when all of the file is validly quoted and some cell needed them, or the header has them.
 */
export async function isQuotedTsv(batches: AsyncIterable<string[]>): Promise<boolean> {
  const parser = new RecordParser('\t');
  let needed = false;
  let width = 0;
  /** Records that may yet be titles above the header. */
  let titles = 30;
  let record: string[] = [];
  let length = 0;
  for await (const lines of batches) {
    for (const line of lines) {
      if (!parser.isOpen && titles === 0 && !line.includes('"')) continue;
      record.push(line);
      const cells = parser.push(line);
      if (parser.strayQuote || (length += line.length + 1) > LIMITS.lineLength) return false;
      if (!cells) continue;
      if (titles > 0) {
        const isHeader = cells.some(isKnownHeader);
        if (isHeader || width <= 1) width = Math.max(width, cells.findLastIndex(Boolean) + 1);
        needed ||= isHeader && cells.every((cell) => cell === '' || line.includes(`"${cell}"`));
        titles = isHeader ? 0 : titles - 1;
      }
      // Two stray quotes can pair up by chance, and would swallow the rows or cells between them.
      const swallows = record.length > 1 || cells.some((cell) => cell.includes('\t'));
      if (swallows && record.every((each) => each === '' || isWholeRow(each, width))) return false;
      needed ||= parser.neededQuotes;
      [record, length] = [[], 0];
    }
  }
  return needed && !parser.isOpen;
}

const LOOKS_QUOTED = /^"(?:[^"]|"")*"$/;

/**
 * A cell for a TSV without quoting. The rare text that reads as a quoted cell, such as `"a ""b"" c"`, gets a space
 * after it: that makes the quoting invalid, so the quotes are read as text, and the space is trimmed.
 */
export function unquotedCell(text: string): string {
  return text.charCodeAt(0) === 34 && text.indexOf('""', 1) > 0 && LOOKS_QUOTED.test(text)
    ? `${text} `
    : text;
}
