// OCR and mixed keyboards put Cyrillic letters into Latin words and the reverse, and no reader can see it.
type Script = 'Latn' | 'Cyrl';

const LATIN = 'aceijopsxyqwhəæABCEHIJKMOPSTXYQWƏÆ';
const CYRILLIC =
  '\u0430\u0441\u0435\u0456\u0458\u043e\u0440\u0455\u0445\u0443\u051b\u051d\u04bb\u04d9\u04d5' +
  '\u0410\u0412\u0421\u0415\u041d\u0406\u0408\u041a\u041c\u041e\u0420\u0405\u0422\u0425\u0423\u051a\u051c\u04d8\u04d4';

const twins = (from: string, to: string): Map<string, string> =>
  new Map([...from].map((letter, index) => [letter, to[index]]));
const INTO = { Latn: twins(CYRILLIC, LATIN), Cyrl: twins(LATIN, CYRILLIC) };
const LETTER = { Latn: /\p{sc=Latn}/u, Cyrl: /\p{sc=Cyrl}/u };
/** Letters with no twin, which prove a word's script. */
const PROOF = {
  Latn: new RegExp(`(?![${LATIN}])\\p{sc=Latn}`, 'u'),
  Cyrl: new RegExp(`(?![${CYRILLIC}])\\p{sc=Cyrl}`, 'u'),
};
/** Chuvash and Bashkir ҫ, typed as ç, is one letter that Unicode does not compose. */
const CYRILLIC_CEDILLA = /[\u0441\u0421]\u0327/g;
const WORD = /[\p{L}\p{M}]+/gu;
/** Roman numerals, abbreviations and letters used as symbols are often meant to be foreign. */
const SYMBOL = /^(?:\p{Lu}{2,}|[^aeoyAOY\u0430\u0435\u043e\u0443\u0441\u0410\u041e\u0423c]|[ivx]+)$/u;

function provenScript(text: string): Script | 'both' | undefined {
  const [latin, cyrillic] = [PROOF.Latn.test(text), PROOF.Cyrl.test(text)];
  return latin && cyrillic ? 'both' : latin ? 'Latn' : cyrillic ? 'Cyrl' : undefined;
}

export interface LookAlikeOptions {
  /** The script that the text is meant to be in. It decides where the text itself gives no proof. */
  script?: string;
  /** Letters to leave as they are. */
  keep?: ReadonlySet<string>;
}

/** Puts each word wholly into the script that its other letters prove, or failing that the rest of the text. */
export function repairLookAlikes(text: string, { script, keep }: LookAlikeOptions = {}): string {
  const meant = script === 'Latn' || script === 'Cyrl' ? script : undefined;
  if (meant !== 'Cyrl' && !LETTER.Cyrl.test(text)) return text;
  if (meant !== 'Latn' && !LETTER.Latn.test(text)) return text;
  const whole = provenScript(text.normalize('NFD')) ?? meant;
  return text.replace(WORD, (written) => {
    const word = written.normalize('NFD');
    let target = provenScript(word);
    if (!target) {
      const mixed = LETTER.Latn.test(word) && LETTER.Cyrl.test(word);
      if (!mixed && SYMBOL.test(word)) return written;
      target = mixed && whole === 'both' ? meant : whole;
    }
    if (!target || target === 'both') return written;
    const into = INTO[target];
    return [...word]
      .map((letter) => (keep?.has(letter) ? letter : (into.get(letter) ?? letter)))
      .join('')
      .replace(CYRILLIC_CEDILLA, (letter) => (letter[0] === '\u0441' ? '\u04ab' : '\u04aa'))
      .normalize('NFC');
  });
}
