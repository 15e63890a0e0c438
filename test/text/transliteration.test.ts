import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { measureAccuracy } from '../../bench/transliteration-accuracy.js';
import { readTable, requireColumn } from '../../corpus/formats/index.js';
import { builtInTable } from '../../corpus/orthography-files.js';
import { TABLES, type TargetScript, transliterator } from '../../text/transliteration/tables.js';
import { dataset, hasDatasets } from '../support/files.js';

const convert = (language: string, to: TargetScript, text: string) =>
  transliterator(language, to, builtInTable).apply(text);

test('the list of tables is the folder’s', () => {
  const names = Object.entries(TABLES).flatMap(([to, codes]) =>
    codes.map((code) => `${code}.to-${to}.rules`),
  );
  expect(readdirSync('text/data/transliteration').sort()).toEqual(names.sort());
});

test.each([
  ['ckb', 'من و تۆ ئاو دەخۆینەوە؟', 'min û to aw dexoynewe?'],
  ['ckb', 'گوڵی سوور، برنج', 'gułî sûr, birinc'],
  ['ckb', 'مەسئوول', "mes'ûl"],
  ['sdh', 'هۊچ ۋە دۏ', 'hüç ʋe dö'],
  ['lki', 'ئۊ دۊر ڤە', 'ü dür ve'],
  ['hac', 'ئاڎ ۋەڵێ', 'ađ ʋełê'],
  ['zza', 'ئەز ڕۆژ سەڕ داغ', 'ez roj serr dağ'],
])('%s goes to Latin and back: %s', (language, arabic, latin) => {
  expect(convert(language, 'latin', arabic)).toBe(latin);
  expect(convert(language, 'arabic', latin)).toBe(arabic);
});

test.each([
  ['sdh_Arab', 'latin', 'USB ها کوو ١٢', 'USB ha kû 12'],
  ['ckb', 'latin', 'كه\u200cي', 'key'],
  ['hac', 'latin', 'وېش تۊ', 'wêş to'],
  ['ZZA', 'arabic', 'Êvar ŞONA 1,5', 'ئێڤار شۆنا 1,5'],
  ['mzn', 'latin', 'خانه و آب', 'xâne o âb'],
  ['glk', 'latin', 'اۊنٚ', 'unə'],
  ['bqi', 'latin', 'مؽن داڌ', 'mên dâđ'],
  ['tly', 'latin', 'مْن دَر', 'mən dar'],
] as const)('%s to %s: %s', (language, to, text, expected) =>
  expect(convert(language, to, text)).toBe(expected),
);

test('a phonetic table has no way back', () => {
  expect(() => convert('glk', 'arabic', 'a')).toThrow(/no table from "glk" to arabic/);
});

describe.runIf(hasDatasets)('on real text', () => {
  test('held-out words are right', async () => {
    const scores = await measureAccuracy(dataset('transliteration/sorani-words.tsv'));
    const [latin, arabic] = scores.filter(({ half, words }) => half === 'held-out' && words === 'distinct');
    expect(latin.percent).toBeGreaterThan(90);
    expect(arabic.percent).toBeGreaterThan(97);
  });

  test.each(['bqi', 'glk', 'hac', 'lki', 'mzn', 'sdh', 'tly'])(
    'the table has the letters of %s',
    async (code) => {
      const table = await readTable(dataset(`parme/corpora/en-fa-${code}.tsv`));
      const column = requireColumn(table, 'translation');
      const { apply } = transliterator(code, 'latin', builtInTable);
      const left = table.rows.filter(({ cells }) => /(?=\p{L})\p{sc=Arab}/u.test(apply(cells[column])));
      expect(left.length / table.rows.length).toBeLessThan(0.005);
    },
  );
});
