export type Direction = 'ltr' | 'rtl';

const RIGHT_TO_LEFT = new Set([
  'Adlm',
  'Arab',
  'Aran',
  'Hebr',
  'Mand',
  'Mend',
  'Nkoo',
  'Rohg',
  'Samr',
  'Syrc',
  'Thaa',
  'Yezi',
  'Gara',
]);

/** ISO 15924 codes that name a variant or a mix of Unicode scripts. */
const UNICODE_SCRIPTS: Record<string, string[]> = {
  Aran: ['Arab'],
  Hans: ['Hani'],
  Hant: ['Hani'],
  Jpan: ['Hani', 'Hira', 'Kana'],
  Kore: ['Hang', 'Hani'],
};

/** The scripts that `dominantScript` tells apart, and that a form offers first. */
export const COMMON_SCRIPTS = (
  'Latn Arab Cyrl Deva Hani Beng Ethi Grek Hebr Armn Geor Syrc Thaa Nkoo Adlm Tfng Rohg Yezi Guru Gujr Orya Taml ' +
  'Telu Knda Mlym Sinh Olck Mtei Tibt Thai Laoo Mymr Khmr Mong Hang Hira Kana Cher Cans Vaii'
).split(' ');

const letterPatterns = new Map<string, RegExp>();

/** From the script, because `Intl` calls many Arabic-script languages left-to-right. */
export function directionOf(script: string): Direction {
  return RIGHT_TO_LEFT.has(script) ? 'rtl' : 'ltr';
}

function lettersOf(script: string): RegExp {
  let pattern = letterPatterns.get(script);
  if (!pattern) {
    const classes = (UNICODE_SCRIPTS[script] ?? [script]).map((name) => `\\p{scx=${name}}`).join('');
    pattern = new RegExp(`(?=\\p{L})[${classes}]`, 'gu');
    letterPatterns.set(script, pattern);
  }
  return pattern;
}

/** Whether this is the ISO 15924 code of a script that Unicode encodes. */
export function isScript(code: string): boolean {
  try {
    return /^[A-Z][a-z]{3}$/.test(code) && Boolean(lettersOf(code));
  } catch {
    return false;
  }
}

/** The share of a text's letters that belong to a script; 1 for a text without letters. */
export function scriptShare(text: string, script: string): number {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  return letters === 0 ? 1 : (text.match(lettersOf(script))?.length ?? 0) / letters;
}

/** The common script that most of a text's letters belong to. */
export function dominantScript(text: string): string | undefined {
  let best: string | undefined;
  let most = 0;
  let left = text.match(/\p{L}/gu)?.length ?? 0;
  for (const script of COMMON_SCRIPTS) {
    if (most >= left) break;
    const count = text.match(lettersOf(script))?.length ?? 0;
    if (count > most) [best, most] = [script, count];
    left -= count;
  }
  return best;
}
