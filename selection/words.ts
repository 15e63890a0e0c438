import { matchKey } from '../text/match-key.js';

/** Scripts that are written without spaces between words. */
const UNSPACED =
  /[\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}]/u;
/** A quick test that most text fails, since those scripts lie in these ranges or beyond the first plane. */
const MAYBE_UNSPACED = /[\u0e00-\u19ff\u2e80-\ufaff]/;
/** The segmenter's time grows with the square of a text's length. */
const SEGMENTED_AT_ONCE = /\S{1,500}/gu;

let segmenter: Intl.Segmenter | undefined;

/** What stands between spaces, or dictionary words where a script has no spaces. */
function splitWords(text: string): string[] {
  if (!MAYBE_UNSPACED.test(text) || !UNSPACED.test(text)) return text.match(/\S+/g) ?? [];
  const words = (segmenter ??= new Intl.Segmenter('en', { granularity: 'word' }));
  return text
    .match(SEGMENTED_AT_ONCE)!
    .flatMap((run) => [...words.segment(run)].flatMap((part) => (part.isWordLike ? [part.segment] : [])));
}

/** The cost of translating a text. */
export function countWords(text: string): number {
  return splitWords(text).length;
}

/** A text's words in the form in which vocabulary is counted. */
export function vocabularyOf(text: string): string[] {
  return splitWords(matchKey(text));
}
