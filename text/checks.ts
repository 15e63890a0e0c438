import { matchKey } from './match-key.js';
import { scriptShare } from './scripts.js';

export type Warning =
  | { code: 'wrong-script' | 'copy-of-source' | 'same-as-previous' | 'too-short' | 'too-long' }
  | { code: 'outside-orthography'; letters: string[] }
  | { code: 'changed-numbers'; missing: string[]; added: string[] };

export interface CheckContext {
  /** The sentence in each language that the translator can see. */
  sources: string[];
  script: string;
  /** The orthography's letters and marks. None means that any letter will do. */
  letters?: readonly string[];
  previous?: { text: string; sources: string[] };
}

const SHORTEST_RATIO = 0.4;
const LONGEST_RATIO = 2.2;
/** In letters: short sentences differ in length by much more than long ones do. */
const LENGTH_SLACK = 8;

const LETTER = /\p{L}/gu;
const SPELLING = /(?!\u0640)[\p{L}\p{M}]/gu;
const DIGIT = /\p{Nd}/u;
const NUMBER = /\p{Nd}+(?:[,.\u066b\u066c\u202f]\p{Nd}+)*/gu;
const SYLLABIC = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Ethiopic}]/gu;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** A sign for a whole syllable does the work of more than two letters. */
const lengthOf = (text: string): number => count(text, LETTER) + 1.5 * count(text, SYLLABIC);

/** Unicode encodes each script's digits as a run from zero to nine. */
function digitValue(digit: string): number {
  const point = digit.codePointAt(0)!;
  let zero = point;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return (point - zero) % 10;
}

/** Each number as written, under its digits: ۱٬۵۰۰ and 1,500 are one number. */
function numbersIn(text: string): Map<string, string> {
  const digitsOf = (written: string): string =>
    [...written]
      .filter((sign) => DIGIT.test(sign))
      .map(digitValue)
      .join('');
  return new Map((text.match(NUMBER) ?? []).map((written) => [digitsOf(written), written]));
}

function changedNumbers(text: string, sources: string[]): Warning | undefined {
  const own = numbersIn(text);
  const absent = (from: Map<string, string>, other: Map<string, string>): string[] =>
    [...from].filter(([digits]) => !other.has(digits)).map(([, written]) => written);
  const [closest] = sources
    .map(numbersIn)
    .map((theirs) => ({ missing: absent(theirs, own), added: absent(own, theirs) }))
    .sort((a, b) => a.missing.length + a.added.length - b.missing.length - b.added.length);
  if (closest && closest.missing.length + closest.added.length > 0)
    return { code: 'changed-numbers', ...closest };
}

/** The letters and marks of a text that an orthography lacks, in either case. */
export function lettersOutside(text: string, letters: readonly string[]): string[] {
  const listed = letters.join(' ').normalize('NFC');
  const known = new Set(listed + listed.toUpperCase() + listed.toLowerCase());
  // Turkish and Zazaki write the capital of i with a dot.
  if (known.has('ı')) known.add('İ');
  const isKnown = (sign: string): boolean =>
    known.has(sign) || [...sign.normalize('NFD')].every((part) => known.has(part));
  return [...new Set(text.normalize('NFC').match(SPELLING))].filter((sign) => !isKnown(sign));
}

function areRelated(a: string, b: string): boolean {
  const [first, second] = [a, b].map((text) => new Set(matchKey(text).split(' ')));
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared / Math.max(first.size, second.size) >= 0.75;
}

function oddLength(text: string, sources: string[]): Warning | undefined {
  if (sources.length === 0) return;
  const length = lengthOf(text);
  const lengths = sources.map(lengthOf);
  if (length + LENGTH_SLACK / 2 < SHORTEST_RATIO * Math.min(...lengths)) return { code: 'too-short' };
  if (length - LENGTH_SLACK > LONGEST_RATIO * Math.max(...lengths)) return { code: 'too-long' };
}

/** What looks wrong in a translation. These are hints: nothing is rewritten or refused because of them. */
export function checkTranslation(text: string, context: CheckContext): Warning[] {
  const key = matchKey(text);
  if (!key) return [];
  const { script, letters = [], previous } = context;
  const sources = context.sources.filter(Boolean);
  const warnings: (Warning | undefined)[] = [];

  if (count(text, LETTER) >= 2 && scriptShare(text, script) < 0.5) warnings.push({ code: 'wrong-script' });
  else if (letters.length > 0) {
    const strays = lettersOutside(text, letters);
    if (strays.length > 0) warnings.push({ code: 'outside-orthography', letters: strays });
  }
  if (sources.some((source) => matchKey(source) === key)) warnings.push({ code: 'copy-of-source' });
  if (
    previous &&
    matchKey(previous.text) === key &&
    !previous.sources.some((earlier) => sources.some((source) => areRelated(source, earlier)))
  )
    warnings.push({ code: 'same-as-previous' });
  warnings.push(oddLength(text, sources), changedNumbers(text, sources));
  return warnings.filter((warning) => warning !== undefined);
}
