import { describe, expect, test } from 'vitest';
import { mineBook } from '../../archive/index.js';
import { DESCRIBING, grammar, SCRIPTS, sentence, textsOf, type GrammarStyle } from './toy-language.js';
import { dejaVu, Typesetter } from './typesetter.js';

const mine = async (book: Typesetter, options = {}) =>
  mineBook(await book.file(), { filter: false, ...options });
const SANS = dejaVu('Sans');

describe('glossed examples', () => {
  test.each<[string, GrammarStyle]>([
    ['single quotes and (1)', { header: 'The noun phrase' }],
    [
      'a plain sentence first, double quotes and 1.',
      { lead: SCRIPTS.Latn, label: (n) => `${n}.`, quote: (t) => `“${t}”` },
    ],
    [
      'a typewriter font, straight quotes and [1]',
      { font: 'Courier', script: SCRIPTS.ascii, label: (n) => `[${n}]`, quote: (t) => `'${t}'` },
    ],
    ['no numbers', { label: () => '' }],
    ['no numbers and no quotes', { label: () => '', quote: (t) => t }],
    ['bare numbers and references', { label: String, quote: (t) => `‘${t}’ [tape 12, 03:41]` }],
    [
      'Spanish in two columns, with guillemets',
      { code: 'es', columns: 2, size: 8, label: (n) => `(3.${n})`, quote: (t) => `«${t}»` },
    ],
    [
      'German quotes and large type',
      { code: 'de', size: 13, font: SANS, label: (n) => `${n})`, quote: (t) => `„${t}“ (Text 4: 17)` },
    ],
    [
      'Cyrillic described in Russian, without quotes',
      { code: 'ru', font: SANS, script: SCRIPTS.Cyrl, quote: (t) => t },
    ],
    ['Cyrillic over its transcription', { font: SANS, lead: SCRIPTS.Cyrl }],
    ['Arabic script over its transcription', { font: SANS, lead: SCRIPTS.Arab }],
    ['short pages, so that examples run over them', { height: 260, lead: SCRIPTS.Latn, header: 'Texts' }],
  ])('%s', async (_, style) => {
    const { book, expected } = grammar(style);
    const { pairs, sourceLanguage } = await mine(book);
    expect(textsOf(pairs)).toEqual(expected);
    expect(new Set(pairs.map(({ kind }) => kind))).toEqual(new Set(['glossed']));
    expect(sourceLanguage).toBe(style.code ?? 'en');
  });

  test('a describing language with no list of function words', async () => {
    const { book, expected } = grammar({ code: 'sw' });
    expect(textsOf((await mine(book, { sourceLanguage: 'sw' })).pairs)).toEqual(expected);
  });

  test('a right-to-left book', async () => {
    const book = new Typesetter({ font: SANS, rightToLeft: true });
    const expected = [1, 2, 3, 4, 5, 6].map((number) => {
      const { text, glosses, source } = sentence(number, 'fa', { script: SCRIPTS.Arab });
      book.prose(DESCRIBING.fa.prose);
      book.put(`(${number})`, 0);
      book.interlinear([text.split(' '), glosses.map((gloss) => gloss.split('-')[0])], 34);
      book.passage(`«${source}»`, 34);
      book.advance(0.6);
      return [source, text];
    });
    const { pairs, sourceLanguage } = await mine(book);
    expect(textsOf(pairs)).toEqual(expected);
    expect(sourceLanguage).toBe('fa');
  });

  test('letters, stars, headings, footnotes and a translation beside the gloss', async () => {
    const { book, expected } = grammar({ examples: 6, header: 'Word order' });
    book.newPage();
    const [a, starred, noted, beside] = [30, 31, 32, 33].map((seed) => sentence(seed));
    book.put('(7)', 0);
    book.passage('Order in the northern dialect', 34);
    for (const [letter, example, star] of [
      ['a.', a, ''],
      ['b.', starred, '*'],
      ['c.', noted, ''],
    ] as const) {
      book.put(letter, 34);
      book.interlinear([example.morphemes.with(0, star + example.morphemes[0]), example.glosses], 54);
      book.passage(`${star && 'Intended: '}‘${example.source}’`, 54);
    }
    book.footnote(
      'Compare kuwaruni mikwata tukwika ‘The hunter saw the fish.’',
      54 + book.widthOf(`‘${noted.source}’`),
    );
    book.advance();
    book.put('(8)', 0);
    book.put(`‘${beside.source}’`, 270);
    book.interlinear([beside.morphemes, beside.glosses], 34);

    const { pairs, refused } = await mine(book);
    const plain = [a, noted, beside].map(({ source, morphemes }) => [
      source,
      morphemes.join(' ').replaceAll('-', ''),
    ]);
    expect(textsOf(pairs)).toEqual([...expected, ...plain]);
    expect(pairs.at(-1)!.printed).toBe(beside.morphemes.join(' '));
    expect(refused).toMatchObject([{ source: starred.source, reason: 'ungrammatical', page: 2 }]);
  });

  test('a pair has a box on each page that it runs over', async () => {
    const { pairs } = await mine(grammar({ height: 260, lead: SCRIPTS.Latn }).book);
    const broken = pairs.find(({ boxes }) => boxes.length === 2)!;
    expect(broken.boxes.map(({ page }) => page)).toEqual([broken.page, broken.page + 1]);
    expect(broken.boxes[1].top).toBeCloseTo(60 / 260, 2);
    expect(broken.boxes[0].left).toBeCloseTo(50 / 560, 2);
    for (const { confidence } of pairs) expect(confidence).toBeGreaterThan(0.6);
  });
});

describe('sentences without glosses', () => {
  const sentences = (script = SCRIPTS.Latn, code: 'en' | 'ru' | 'fa' = 'en') =>
    Array.from({ length: 14 }, (_, seed) =>
      sentence(seed, code, { script, clauses: seed % 5 === 4 ? 2 : 1 }),
    );
  const pairsOf = (all: ReturnType<typeof sentences>) => all.map(({ source, text }) => [source, text]);

  test.each<[string, (book: Typesetter, example: ReturnType<typeof sentence>, number: number) => void]>([
    [
      'numbered, with the translation below',
      (book, { text, source }, n) => (
        book.put(`(${n})`, 0),
        book.passage(text, 34),
        book.passage(`‘${source}’`, 34)
      ),
    ],
    [
      'numbered, with the translation after it',
      (book, { text, source }, n) => (book.put(`${n}.`, 0), book.passage(`${text} “${source}”`, 34)),
    ],
    ['in alternate lines', (book, { text, source }) => (book.passage(text), book.passage(source))],
    [
      'under their translations',
      (book, { text, source }) => (book.passage(source), book.passage(text), book.advance(0.7)),
    ],
    ['parted by a dash', (book, { text, source }) => book.passage(`${text} – ${source}`)],
  ])('%s', async (_, print) => {
    const book = new Typesetter();
    book.prose(DESCRIBING.en.prose);
    for (const [at, example] of sentences().entries()) print(book, example, at + 1);
    book.advance();
    book.prose(DESCRIBING.en.prose);
    const { pairs } = await mine(book);
    expect(textsOf(pairs)).toEqual(pairsOf(sentences()));
    expect(pairs[0].kind).toBe('adjacent');
  });

  test.each([
    ['Latin', 'en', SCRIPTS.Latn, 0],
    ['Latin, widely spaced', 'en', SCRIPTS.Latn, 0.8],
    ['Cyrillic', 'ru', SCRIPTS.Cyrl, 0],
    ['Arabic script', 'en', SCRIPTS.Arab, 0.5],
    ['Arabic script on both sides', 'fa', SCRIPTS.Arab, 0.5],
  ] as const)('a phrasebook table: %s', async (_, code, script, space) => {
    const book = new Typesetter({ font: SANS, height: 330, rightToLeft: code === 'fa' });
    if (code === 'en') book.row(['English', 'Kuwari'], [0, 230], { space });
    for (const { source, text } of sentences(script, code)) book.row([source, text], [0, 230], { space });
    const { pairs } = await mine(book);
    expect(textsOf(pairs)).toEqual(pairsOf(sentences(script, code)));
    expect(new Set(pairs.map(({ kind }) => kind))).toEqual(new Set(['adjacent']));
  });

  test('a phrasebook with numbers and pronunciations keeps ligatures, joiners and short phrases', async () => {
    const rows = [
      ['Hello', 'سلام', 'salaam'],
      ['Where is the market?', 'بازار کجاست؟', 'baazaar kojaast'],
      ['I am writing a letter.', 'نامه می\u200cنویسم.', 'naameh minevisam'],
      ['He is in good health.', 'او سالم است.', 'oo saalem ast'],
      ['My hat is at the house.', 'کلاه من در خانه است.', 'kolaahe man dar khaaneh'],
      ['Thank you', 'ممنون', 'mamnoon'],
    ];
    const book = new Typesetter({ font: SANS });
    for (const [at, row] of rows.entries())
      book.row([String(at + 1), ...row], [0, 30, 180, 320], { space: 0.3 });
    expect(textsOf((await mine(book)).pairs)).toEqual(rows.map((row) => row.slice(0, 2)));
  });

  test('cells of opposite direction that almost touch', async () => {
    const book = new Typesetter({ font: SANS });
    const all = sentences(SCRIPTS.Arab).slice(0, 4);
    for (const [seed, { source, text }] of all.entries()) {
      book.put(sentence(seed).text, 310);
      book.row([source, text], [0, 180, 320], { space: 0.3 });
    }
    expect(textsOf((await mine(book)).pairs)).toEqual(pairsOf(all));
  });

  test('a word list and plain prose give nothing', async () => {
    const book = new Typesetter({ columns: 2 });
    for (let round = 0; round < 12; round++) book.prose(DESCRIBING.en.prose);
    for (const row of [
      ['mikwa', 'fish'],
      ['lutuk', 'basket'],
      ['jawiri', 'the canoe'],
      ['tukwi', 'to see'],
    ])
      book.row(row, [0, 90]);
    expect((await mine(book)).pairs).toEqual([]);
  });
});

describe('parallel columns', () => {
  test.each([
    ['justified', SCRIPTS.Latn, true, false],
    ['ragged, with the translation on the left', SCRIPTS.Cyrl, false, true],
    ['Arabic script', SCRIPTS.Arab, true, true],
  ])('%s', async (_, script, justified, swapped) => {
    const book = new Typesetter({ font: SANS, height: 400, header: 'Stories' });
    book.prose(DESCRIBING.en.prose);
    const expected = [];
    for (let paragraph = 1, seed = 0; paragraph <= 7; paragraph++) {
      const all = Array.from({ length: 2 + (paragraph % 4) }, () =>
        sentence(++seed, 'en', { script, clauses: 1 + (seed % 3) }),
      );
      const cells = [all.map(({ text }) => text).join(' '), all.map(({ source }) => source).join(' ')];
      book.row(swapped ? cells.toReversed() : cells, [0, 238], { justified, space: 0.6 });
      expected.push(
        ...all.map(({ source, text }) => ({ source, translation: text, paragraph, kind: 'columns' })),
      );
    }
    const { pairs } = await mine(book);
    expect(
      pairs.map(({ source, translation, paragraph, kind }) => ({ source, translation, paragraph, kind })),
    ).toEqual(expected);
  });
});
