import { wordsOf } from './function-words.js';

const BROKEN_WORD = /[\p{L}\p{M}][-‐]$/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}，。]/u;

/** Joins the lines of a passage. A hyphen at a line's end stays if the book knows both halves and not the whole. */
export function joinLines(lines: string[], vocabulary: Map<string, number>): string {
  return lines.reduce((text, line) => {
    if (UNSPACED.test(text.at(-1) ?? '') && UNSPACED.test(line[0])) return text + line;
    if (!BROKEN_WORD.test(text.slice(-3))) return text ? `${text} ${line}` : line;
    const [head = '', tail = ''] = [wordsOf(text.slice(-40)).at(-1), wordsOf(line)[0]];
    const isWord = (half: string): boolean => half.length > 2 && (vocabulary.get(half) ?? 0) > 1;
    const isCompound = !vocabulary.has(head + tail) && isWord(head) && isWord(tail);
    return (isCompound || /^\P{Ll}/u.test(line) ? text : text.slice(0, -1)) + line;
  }, '');
}
