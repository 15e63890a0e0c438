export interface Tokenizer {
  /** As it appears in a signature. */
  name: string;
  /** The text with white space between its tokens. */
  separate(text: string): string;
}

/** Python's, which trims U+001C to U+001F and U+0085 too, and leaves U+FEFF. */
// eslint-disable-next-line no-control-regex
const NOT_SPACE = /[^\s\x1c-\x1f\x85]|\ufeff/;

export function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && !NOT_SPACE.test(text[end - 1])) end--;
  return text.slice(0, end);
}

const trimStart = (text: string): string => text.slice(Math.max(0, text.search(NOT_SPACE)));

/** ASCII punctuation is set apart, except for apostrophes, hyphens, and points and commas inside numbers. */
function separateWestern(text: string): string {
  return text
    .replace(/[!-&(-+/:-@[-`{-~]/g, ' $& ')
    .replace(/(\D)([.,])/g, '$1 $2 ')
    .replace(/([.,])(\D)/g, ' $1 $2')
    .replace(/(\d)-/g, '$1 - ');
}

function withoutMarkup(text: string): string {
  if (!/[<&\n]/.test(text)) return text;
  return text
    .replaceAll('<skipped>', '')
    .replaceAll('-\n', '')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
}

/** What sacreBLEU treats as Chinese: this has U+2001 to U+2A6D, and no ideograph beyond U+FFFF. */
const CHINESE =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/g;

export const TOKENIZERS = {
  '13a': (text: string): string => separateWestern(` ${withoutMarkup(text)} `),
  intl: (text: string): string =>
    text
      .replace(/(\P{N})(\p{P})/gu, '$1 $2 ')
      .replace(/(\p{P})(\P{N})/gu, ' $1 $2')
      .replace(/\p{S}/gu, ' $& '),
  zh: (text: string): string => separateWestern(trimStart(text).replace(CHINESE, ' $& ')),
  char: (text: string): string => [...text].join(' '),
  none: (text: string): string => text,
};

export type TokenizerName = keyof typeof TOKENIZERS;
