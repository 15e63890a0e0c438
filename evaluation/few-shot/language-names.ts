import { isLanguageTag, primaryLanguage, tidyTag } from '../../corpus/columns.js';

/** Where `Intl` has no name, or one that is too broad for a prompt. */
const NAMES = new Map([
  ['bqi', 'Luri Bakhtiari'],
  ['hac', 'Hawrami'],
  ['kmr', 'Northern Kurdish (Kurmanji)'],
  ['lki', 'Laki Kurdish'],
  ['zza', 'Zazaki'],
]);

/** A language's English name for a prompt, with the script if the tag has one. */
export function languageName(tag: string): string | undefined {
  if (!isLanguageTag(tag)) return undefined;
  const [language, ...subtags] = tidyTag(tag).split('-');
  const name =
    NAMES.get(language) ?? new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(language);
  const script = subtags.find((subtag) => subtag.length === 4);
  return name && script
    ? `${name} (${new Intl.DisplayNames('en', { type: 'script' }).of(script)} script)`
    : name;
}

/** `en`, `EN-gb` and `eng_Latn` are one language. */
export function sameLanguage(one: string, other: string): boolean {
  const canonical = (tag: string): string =>
    isLanguageTag(tag) ? Intl.getCanonicalLocales(primaryLanguage(tag))[0] : tag.toLowerCase();
  return canonical(one) === canonical(other);
}
