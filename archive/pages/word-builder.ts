import { wordFromGlyphs } from './logical-order.js';
import type { Word } from './page.js';

type Role = 'space' | 'mark' | 'right-to-left mark' | 'accent' | 'digit' | 'other';

/** In ems. A justified line shrinks its spaces to about 0.16, and kerning stays under 0.1. */
const WORD_GAP = 0.13;
const LIGATURE_OR_JOINING_FORM = /[\ufb00-\ufdff\ufe70-\ufefc]/gu;
const ARABIC_LETTER = /(?=\p{L})\p{sc=Arab}/u;
const SUPERSCRIPT_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
/** Older typesetters print an accent as a glyph of its own, and back up to set the letter under it. */
const ACCENTS: Record<string, string> = Object.fromEntries(
  [...'`´ˆ˜¯˘˙¨˚˝ˇ¸˛'].map((accent, index) => [
    accent,
    '\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328'[index],
  ]),
);

const known = new Map<string, { text: string; role: Role }>();

function describe(glyph: string): { text: string; role: Role } {
  let found = known.get(glyph);
  if (found) return found;
  const text = glyph.replace(LIGATURE_OR_JOINING_FORM, (form) => form.normalize('NFKC').trim());
  let role: Role = 'other';
  if (/^\s+$/.test(text)) role = 'space';
  else if (/^\p{Mn}+$/u.test(text)) role = /^[\u0590-\u08ff]/.test(text) ? 'right-to-left mark' : 'mark';
  else if (Object.hasOwn(ACCENTS, text)) role = 'accent';
  else if (/^\d$/.test(text)) role = 'digit';
  if (known.size > 50_000) known.clear();
  known.set(glyph, (found = { text: text === '\u00ad' ? '-' : text, role }));
  return found;
}

/** Gathers glyphs, in the order in which a page draws them, into words. */
export class WordBuilder {
  private readonly words: Word[] = [];
  private word?: Word;
  private glyphs: string[] = [];
  private spaced = false;
  private lastLeft = 0;
  private lastRole: Role = 'space';
  /** Right-to-left vowel marks may be drawn before or after their letter. */
  private waiting: { text: string; left: number }[] = [];

  add(glyph: string, left: number, right: number, baseline: number, size: number): void {
    const { text, role } = describe(glyph);
    if (role === 'space') return void (this.spaced = true);
    if (this.spaced) this.passSpace(text, left, size);
    if (role === 'right-to-left mark') return void this.waiting.push({ text, left });
    if (role === 'mark' && this.word) return void (this.glyphs[this.glyphs.length - 1] += text);
    const cluster = this.waiting.length > 0 ? text + this.takeMarks(left, right, size) : text;
    const word = this.word;
    const em = Math.max(size, word?.size ?? 0);
    const level = word && Math.abs(baseline - word.baseline) < em * 0.6;
    if (
      level &&
      left > this.lastLeft - em * 0.3 &&
      left < word.right + em * WORD_GAP &&
      right > this.lastLeft
    ) {
      this.append(word, cluster, role, left, baseline, size);
      word.right = Math.max(word.right, right);
    } else if (level && Math.abs(right - word.left) < em * WORD_GAP) {
      this.glyphs.unshift(cluster);
      word.left = left;
    } else {
      this.endWord();
      this.word = { text: '', left, right, baseline, size };
      this.glyphs = [cluster];
    }
    this.lastLeft = left;
    this.lastRole = role;
  }

  finish(): Word[] {
    this.takeMarks(Infinity, Infinity, 0);
    this.endWord();
    return this.words;
  }

  /** Shapers print a zero-width non-joiner as a space that takes no room. */
  private passSpace(text: string, left: number, size: number): void {
    this.spaced = false;
    const touches = this.word && Math.abs(left - this.word.right) < size * 0.03;
    if (touches && ARABIC_LETTER.test(text) && ARABIC_LETTER.test(this.glyphs.at(-1)!))
      this.glyphs.push('\u200c');
    else this.endWord();
  }

  private append(word: Word, text: string, role: Role, left: number, baseline: number, size: number): void {
    const { glyphs } = this;
    const last = glyphs.length - 1;
    if (this.lastRole === 'accent' && left < (this.lastLeft + word.right) / 2) {
      glyphs[last] = (text === 'ı' ? 'i' : text) + ACCENTS[glyphs[last][0]];
      word.baseline = baseline;
    } else if (role === 'accent' && left < word.right - size * 0.2) {
      glyphs[last] += ACCENTS[text[0]];
    } else if (role === 'digit' && size < word.size * 0.9 && baseline < word.baseline - word.size * 0.2) {
      glyphs.push(SUPERSCRIPT_DIGITS[Number(text[0])]);
    } else {
      if (size > word.size * 1.1) {
        if (word.baseline < baseline - size * 0.2)
          this.glyphs = glyphs.map((glyph) => (/^\d$/.test(glyph) ? SUPERSCRIPT_DIGITS[+glyph] : glyph));
        [word.size, word.baseline] = [size, baseline];
      }
      this.glyphs.push(text);
    }
  }

  /** The waiting marks that stand over a new letter. The rest go to the letter before it. */
  private takeMarks(left: number, right: number, size: number): string {
    let marks = '';
    for (const mark of this.waiting.splice(0))
      if (mark.left + size * 0.2 >= left && mark.left < right) marks = mark.text + marks;
      else if (this.word) this.glyphs[this.glyphs.length - 1] += mark.text;
    return marks;
  }

  private endWord(): void {
    if (this.word) this.words.push(Object.assign(this.word, { text: wordFromGlyphs(this.glyphs) }));
    this.word = undefined;
  }
}
