import { ENGLISH, useCatalogue, type Catalogue, type InterfaceLanguage } from '../messages/define.js';
import { recall, remember } from './storage.js';

// The query makes a second copy of each file, of which the bundler keeps only the name and direction.
const described = import.meta.glob<InterfaceLanguage>(['../messages/*.ts', '!**/define.ts'], {
  query: '?about',
  import: 'about',
  eager: true,
});
const catalogues = import.meta.glob<Catalogue>(['../messages/*.ts', '!**/define.ts'], { import: 'default' });

export const INTERFACE_LANGUAGES: Record<string, InterfaceLanguage> = {
  en: ENGLISH,
  ...Object.fromEntries(
    Object.entries(described).map(([path, about]) => [path.slice('../messages/'.length, -3), about]),
  ),
};

async function show(code: string): Promise<void> {
  const about = INTERFACE_LANGUAGES[code];
  useCatalogue(code, about, (await catalogues[`../messages/${code}.ts`]?.()) ?? {});
  document.documentElement.lang = code;
  document.documentElement.dir = about.direction;
}

export async function chooseLanguage(code: string): Promise<void> {
  await show(code);
  remember('language', code);
}

/** The language chosen earlier, or else the browser's first that we have. */
export async function showPreferredLanguage(): Promise<void> {
  const wanted = [recall('language', ''), ...navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]])];
  await show(wanted.find((code) => Object.hasOwn(INTERFACE_LANGUAGES, code)) ?? 'en').catch(() => show('en'));
}
