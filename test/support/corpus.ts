import type { CorpusRow } from '../../corpus/index.js';
import { seededRandom } from '../../corpus/random.js';

/** Nonsense that is the same for a number, and far from any other number's. */
export function nonsense(number: number, letters = 'abcdefghijklmnopqrstuvwxyz') {
  const random = seededRandom(Math.imul(number + 1, 0x2545f491));
  const word = () => Array.from({ length: 5 }, () => letters[Math.floor(random() * letters.length)]).join('');
  return Array.from({ length: 5 }, word).join(' ');
}

let translations = 1e6;

/** New translations of the source sentences numbered from `from` up to `to`. */
export function translated(
  language: string,
  from: number,
  to: number,
  fields: Partial<CorpusRow> = {},
): CorpusRow[] {
  return Array.from({ length: to - from }, (_, at) => ({
    language,
    reference: nonsense(from + at),
    pivot: nonsense(from + at, 'ابپتجچدرزسشفقلمنوه'),
    pivotLanguage: 'fa',
    translation: nonsense(translations++, 'ابپتجچدرزسشڤڵڕمنۆێ'),
    ...fields,
  }));
}
