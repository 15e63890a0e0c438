import { expect } from 'vitest';
import { tsvRows, unzip } from './archive.js';
import { ARABIC_LETTERS, unrelatedText } from './server.js';

export const SPLITS = ['train', 'val', 'test'];

/** Rows in PARME's columns that share no text, the same for a given number. */
export const corpusRow = (n: number, more = {}) => ({
  en_sentence: unrelatedText(n),
  fa_sentence: unrelatedText(n, ARABIC_LETTERS),
  translation: unrelatedText(n + 1e6, ARABIC_LETTERS),
  ...more,
});

export const corpusRows = (from: number, to: number, more = {}) =>
  Array.from({ length: to - from }, (_, at) => corpusRow(from + at, more));

export const asTsv = (rows: object[]) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells.join('\t')}\n`).join('');

/** Imports a table as verified work, and gives the finished import. */
export async function importTable(
  { at, coordinator, language }: any,
  table: string | object[],
  settings = {},
) {
  const uploadIds = [
    await coordinator.upload(at, 'corpus.tsv', typeof table === 'string' ? table : asTsv(table)),
  ];
  const { id, job } = await coordinator.post(`${at}/imports`, {
    uploadIds,
    languageId: language.id,
    status: 'verified',
    ...settings,
  });
  await coordinator.finished(at, job);
  return (await coordinator.get(`${at}/imports`)).find((record: any) => record.id === id);
}

/** Makes a release, and gives its files and the English of each of a language's splits. */
export async function release({ at, coordinator }: any, settings = {}) {
  const { id, job } = await coordinator.post(`${at}/releases`, settings);
  expect(await coordinator.finished(at, job)).toMatchObject({ state: 'done', error: null });
  const path = `${at}/releases/${id}`;
  const files = unzip(await coordinator.get(`${path}/archive`));
  const rows = (split: string, code = 'glk') => tsvRows(files[`${code}-${split}.tsv`]);
  const english = (split: string, code?: string) =>
    rows(split, code)
      .map((row) => row.en_sentence)
      .sort();
  return { id, path, files, rows, english };
}
