import { ENGLISH, locale, useCatalogue, type Catalogue, type InterfaceLanguage } from '../messages/define.js';
import { recall, remember } from './storage.js';

// The query makes a second copy of each file, of which the bundler keeps only the name and direction.
const described = import.meta.glob<InterfaceLanguage>(['../messages/*.ts', '!**/define.ts'], {
  query: '?about',
  import: 'about',
  eager: true,
});
const volunteerParts = import.meta.glob<Catalogue>(['../messages/*.ts', '!**/define.ts'], {
  query: '?volunteer',
  import: 'default',
});
const staffParts = import.meta.glob<Catalogue>(['../messages/*.ts', '!**/define.ts'], {
  query: '?staff',
  import: 'default',
});

export const INTERFACE_LANGUAGES: Record<string, InterfaceLanguage> = {
  en: ENGLISH,
  ...Object.fromEntries(
    Object.entries(described).map(([path, about]) => [path.slice('../messages/'.length, -3), about]),
  ),
};

/** Set from the first page that needs the messages of leads and coordinators, and settled when they are shown. */
let staffMessages: Promise<void> | undefined;
let wanted = 'en';

async function show(code: string, withStaff = Boolean(staffMessages)): Promise<void> {
  const [about, path] = [INTERFACE_LANGUAGES[code], `../messages/${code}.ts`];
  const parts = await Promise.all([
    volunteerParts[path]?.(),
    withStaff && staffParts[path]?.().catch(() => {}),
  ]);
  const known = locale().code === code ? locale().catalogue : {};
  useCatalogue(code, about, Object.assign({}, known, ...parts));
  document.documentElement.lang = code;
  document.documentElement.dir = about.direction;
}

export async function chooseLanguage(code: string): Promise<void> {
  await show(code);
  wanted = code;
  remember('language', code);
}

/** The language chosen earlier, or else the browser's first that we have. */
export async function showPreferredLanguage(): Promise<void> {
  const asked = [recall('language', ''), ...navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]])];
  wanted = asked.find((code) => Object.hasOwn(INTERFACE_LANGUAGES, code)) ?? 'en';
  await show(wanted).catch(() => show((wanted = 'en')));
}

export const showStaffMessages = (): Promise<void> => (staffMessages ??= show(wanted, true).catch(() => {}));
