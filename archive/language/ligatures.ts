// A text layer may give a ligature a private or a foreign character. The book's other words show what it stands for.
import type { Page } from '../pages/page.js';
import { FUNCTION_WORDS } from './function-words.js';

/** Fonts also have an `f` with a shorter hood, for use before a bracket or an accent. */
const LIGATURES = 'fi ff fl ffi ffl ft tt Th Qu fj fk fb fh st ct ti tz ch ck f'.split(' ');
/** Common words that a book may never print without a ligature. */
const SPELLINGS = (
  'first find fire fish five finish field final figure fine define definite specific different effect off suffer ' +
  'offer suffix suffixes affix affixes difficult office sufficient fly flow flower floor reflect reflexive ' +
  'inflection influence after often left soft lift shift gift little better letter matter pattern written ' +
  'attested attribute getting sitting question quite quantifiers quality'
).split(' ');
const STRANGER = /[\p{Cc}\p{Co}\p{Cn}\ufffd\u0530-\u1cff\u2e80-\ud7ff]/u;
const AMONG_LATIN = new RegExp(`^([A-Za-z]*)(${STRANGER.source})([A-Za-z]*)$`, 'u');
const EDGE_PUNCTUATION = /^\p{P}+|\p{P}+$/gu;
/** Ghostscript writes each letter of a ligature into the wrong byte of its code unit: `f` becomes U+6600. */
const SWAPPED = /[\u5100\u5400\u6200\u6600\u6800\u6900\u6a00\u6b00\u6c00\u7400\u7500]/g;

function unswapped(text: string): string {
  const repaired = text.replace(SWAPPED, (unit) => String.fromCharCode(unit.charCodeAt(0) >> 8));
  const isLatin = !/\p{sc=Han}/u.test(repaired) && (/[a-z]/i.test(text) || /\u6600\p{sc=Han}/u.test(text));
  return isLatin && /\u6600|[\u5400\u7400][\u6800\u7400]/.test(text) ? repaired : text;
}

/** Mends the pages' words in place. */
export function repairLigatures(pages: Page[]): void {
  const suspects = pages.flatMap((page) => page.words.filter((word) => STRANGER.test(word.text)));
  const uses = new Map<string, Map<string, [string, string]>>();
  for (const word of suspects) {
    word.text = unswapped(word.text);
    const [found, before, stranger, after] = AMONG_LATIN.exec(word.text.replace(EDGE_PUNCTUATION, '')) ?? [];
    if (!found || !(before || after)) continue;
    if (!uses.has(stranger)) uses.set(stranger, new Map());
    uses.get(stranger)!.set(found, [before, after]);
  }
  if (uses.size === 0) return;

  const known = new Set([...SPELLINGS, ...FUNCTION_WORDS.get('en')!, 'then', 'these', 'their', 'thus']);
  for (const { words } of pages) for (const { text } of words) known.add(text.toLowerCase());
  const meanings = new Map<string, string>();
  for (const [stranger, contexts] of uses) {
    const [best, second] = LIGATURES.map((letters) => ({
      letters,
      votes: [...contexts.values()].filter(
        ([before, after]) =>
          !(before && /^[A-Z]/.test(letters)) && known.has((before + letters + after).toLowerCase()),
      ).length,
    })).sort((a, b) => b.votes - a.votes);
    if (best.votes > second.votes && best.votes >= contexts.size * 0.05) meanings.set(stranger, best.letters);
  }
  const anywhere = new RegExp(STRANGER, 'gu');
  for (const word of suspects)
    if (/[A-Za-z]/.test(word.text))
      word.text = word.text.replace(anywhere, (found) => meanings.get(found) ?? found);
}
