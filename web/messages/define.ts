import { createSubscriber } from 'svelte/reactivity';
import type { Direction } from '../../text/scripts.js';

/** A text with {placeholders}, or one for each plural form of {count}. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
export type Values = Record<string, string | number>;

export interface InterfaceLanguage {
  /** In the language itself. */
  name: string;
  direction: Direction;
  modelTranslated: boolean;
  /** Locales for numbers and dates, for a language that browsers may have no data on. */
  formats?: string[];
}

/** One language's messages by area, then by key. What it lacks is shown in English. */
export type Catalogue = Record<string, Record<string, Message>>;

export interface Messages<Key extends string> {
  (key: Key, values?: Values): string;
  area: string;
  english: Record<Key, Message>;
  has(key: string): key is Key;
}

export const ENGLISH: InterfaceLanguage = { name: 'English', direction: 'ltr', modelTranslated: false };

let current = { code: 'en', about: ENGLISH, catalogue: {} as Catalogue };
let notify = (): void => {};
const subscribe = createSubscriber((update) => {
  notify = update;
});

/** The interface language. A component that reads it is drawn again when it changes. */
export function locale(): typeof current {
  subscribe();
  return current;
}

export function useCatalogue(code: string, about: InterfaceLanguage, catalogue: Catalogue): void {
  current = { code, about, catalogue };
  notify();
}

export const formatLocales = (): string[] => locale().about.formats ?? [locale().code];

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a text and its surroundings from reordering each other where their directions differ. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

function show(value: string | number): string {
  if (typeof value === 'number') return value.toLocaleString(formatLocales());
  const opposite = RIGHT_TO_LEFT.test(value) !== (locale().about.direction === 'rtl');
  return opposite ? isolated(value) : value;
}

/** Declares an area's English messages, and gives the function that shows them in the interface language. */
export function defineMessages<Key extends string>(
  area: string,
  english: Record<Key, Message>,
): Messages<Key> {
  const translate = (key: Key, values: Values = {}): string => {
    const own = locale().catalogue[area]?.[key];
    const message: Message = own ?? english[key];
    const text =
      typeof message === 'string'
        ? message
        : (message[new Intl.PluralRules(own ? locale().code : 'en').select(Number(values.count))] ??
          message.other);
    return text.replace(/\{(\w+)\}/g, (whole, name: string) => (name in values ? show(values[name]) : whole));
  };
  const has = (key: string): key is Key => Object.hasOwn(english, key);
  return Object.assign(translate, { area, english, has });
}
