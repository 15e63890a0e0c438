/** Tabs and all that some line splitter treats as a line end, with the spaces around them. */
// eslint-disable-next-line no-control-regex
const BREAKS = / ?[\t-\r\x1c-\x1e\x85\u2028\u2029][ \t-\r\x1c-\x1e\x85\u2028\u2029]*/g;
/** Joiners (U+200C, U+200D) and direction marks are spelling, so they stay. */
const INVISIBLE = /[\p{Cc}\p{Cs}\u200b\ufeff\ufffe\uffff]/gu;
const NEEDS_WORK = /[\p{Cc}\p{Cs}\u200b\u2028\u2029\ufeff\ufffe\uffff]/u;

/** Text as it is stored: what the person typed, in NFC, on one line, without control characters or edge spaces. */
export function cleanText(text: string): string {
  const visible = NEEDS_WORK.test(text) ? text.replace(BREAKS, ' ').replace(INVISIBLE, '') : text;
  return visible.normalize('NFC').trim();
}
