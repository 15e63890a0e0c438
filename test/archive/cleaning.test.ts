import { expect, test } from 'vitest';
import { withoutGlossSymbols } from '../../archive/clean.js';
import { mineBook } from '../../archive/index.js';
import { compileRules } from '../../text/orthography/rules.js';
import { grammar, SCRIPTS, sentence, textsOf } from './toy-language.js';

test.each([
  ['tipalo-ni =ka mikwa-∅ tu~tukwi', true, 'tipalonika mikwa tutukwi'],
  ['[kuwaru-kuwaru] mikwa=ta (.) tukwi', false, 'kuwaru-kuwaru mikwata tukwi'],
  ['kuwaru (*ni) mikwa *(ta) t<um>ukwi ...', false, 'kuwaru mikwa ta tumukwi ...'],
  ['Øya wi\\kam/ka (...)', false, 'Øya wikamka (...)'],
])('gloss symbols leave %s', (printed, segmented, plain) => {
  expect(withoutGlossSymbols(printed, segmented)).toBe(plain);
});

test('each drop has its reason, and no-filter drops nothing', async () => {
  const { book, expected } = grammar({ lead: SCRIPTS.Latn });
  const faulty = {
    duplicate: [sentence(1).text.toLowerCase(), sentence(1).source],
    'too-alike': ['Kuwaru Tipalo Walipu.', 'Kuwaru, Tipalo, Walipu!'],
    'length-mismatch': [
      'Tukwi ka.',
      'The hunter saw that the woman and the child had carried the fish to the canoe.',
    ],
    'wrong-language': ['The woman saw the hunter.', 'Her father is in the canoe.'],
    notation: ['mikwa ta → mikwata', 'the fish'],
  };
  for (const [text, source] of Object.values(faulty)) {
    book.need(3);
    book.put('(30)', 0);
    book.interlinear([text.split(' '), text.split(' ').map(() => 'x.3SG')], 34);
    book.passage(`‘${source}’`, 34);
    book.advance(0.6);
  }
  const file = await book.file();

  const heldOut = [expected[2][0].toUpperCase(), expected[4][1].replace('ka.', 'ki')];
  const { pairs, dropped } = await mineBook(file, { heldOut });
  expect(dropped.map(({ reason, source }) => [reason, source])).toEqual([
    ['held-out', expected[2][0]],
    ['held-out', expected[4][0]],
    ...Object.entries(faulty).map(([reason, [, source]]) => [reason, source]),
  ]);
  expect(textsOf(pairs)).toEqual(expected.filter((_, at) => at !== 2 && at !== 4));

  const unfiltered = await mineBook(file, { filter: false });
  expect([unfiltered.pairs.length, unfiltered.dropped]).toEqual([expected.length + 5, []]);
});

test('orthography rules respell the described side, and either spelling can be held out', async () => {
  const { book, expected } = grammar({ lead: SCRIPTS.Latn, examples: 3 });
  const orthography = compileRules('k > qq');
  const { pairs, dropped } = await mineBook(await book.file(), { orthography, heldOut: [expected[0][1]] });
  expect(dropped).toMatchObject([{ reason: 'held-out', printed: expected[0][1] }]);
  expect(pairs[0]).toMatchObject({ source: expected[1][0], printed: expected[1][1] });
  expect(pairs[0].translation).toBe(expected[1][1].replaceAll('k', 'qq'));
});
