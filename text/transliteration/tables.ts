import { InputError } from '../input-error.js';
import { compileRules, type Orthography } from '../orthography/rules.js';

export type TargetScript = 'latin' | 'arabic';

/** The languages that have tables in text/data/transliteration/. The phonetic ones go one way. */
export const TABLES: Record<TargetScript, string[]> = {
  latin: ['bqi', 'ckb', 'glk', 'hac', 'lki', 'mzn', 'pes', 'sdh', 'tly', 'zza'],
  arabic: ['ckb', 'hac', 'lki', 'sdh', 'zza'],
};

/** The name of a language's table, such as `sdh.to-latin`. The code may carry a script, as `sdh_Arab` does. */
export function tableName(language: string, to: TargetScript): string {
  const code = language
    .toLowerCase()
    .split(/[-_]/)[0]
    .replace(/^fas?$/, 'pes');
  if (!TABLES[to].includes(code))
    throw new InputError(`There is no table from "${language}" to ${to}. Tables: ${TABLES[to].join(', ')}.`);
  return `${code}.to-${to}`;
}

export function isTable(name: string): boolean {
  return Object.entries(TABLES).some(([to, codes]) => codes.some((code) => name === `${code}.to-${to}`));
}

/** `readTable` fetches a table's text, from the disk or from a bundle. */
export function transliterator(
  language: string,
  to: TargetScript,
  readTable: (name: string) => string | undefined,
): Orthography {
  return compileRules(`extends: ${tableName(language, to)}`, { tables: readTable });
}
