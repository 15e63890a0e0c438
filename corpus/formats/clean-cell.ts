import { cleanText } from '../../text/clean.js';

/**
 * Common characters that `cleanText` leaves alone wherever they stand: no controls, no combining marks, nothing that
 * NFC rewrites. Most lines hold no others, and one search for the rest is much faster than cleaning each cell.
 */
const SETTLED =
  ' -~\u00a0-\u02ff\u0400-\u0482\u048a-\u052f\u061b-\u064a\u060c\u0660-\u066f\u0671-\u06d5\u06ee-\u06ff\u200c-\u2027';
const UNSETTLED = new RegExp(`[^${SETTLED}]`);
const UNSETTLED_IN_LINE = new RegExp(`[^\t${SETTLED}]`);

/** The same as `cleanText`. */
export const cleanCell = (text: string): string => (UNSETTLED.test(text) ? cleanText(text) : text.trim());

/** Cleans, in place, the cells that were cut from one line. */
export function cleanCells(cells: string[], line: string, tabsWereCut: boolean): void {
  const settled = !(tabsWereCut ? UNSETTLED_IN_LINE : UNSETTLED).test(line);
  for (let index = 0; index < cells.length; index++)
    cells[index] = settled ? cells[index].trim() : cleanCell(cells[index]);
}
