import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parquetReadObjects } from 'hyparquet';
import { describe, expect, it } from 'vitest';
import { type Cell, tableToBytes, writeTable, type WriteOptions } from '../../corpus/formats/index.js';
import { cleanText } from '../../text/clean.js';
import { InputError } from '../../text/input-error.js';
import { scratch } from '../support/files.js';
import { read } from './formats-support.js';

const columns = ['en_sentence', 'fa_sentence', 'note'];
const bytes = (name: string, rows: Cell[][], options?: WriteOptions) =>
  tableToBytes(name, { columns, rows }, options);

const PIECES = [
  '"',
  '""',
  "'",
  '=',
  '-',
  '+1',
  '@',
  ',',
  ';',
  '|',
  '\t',
  '\n',
  '\r',
  ' ',
  '\\',
  '<b>',
  '&amp;',
  ']]>',
  '_x000D_',
  '```',
  'en',
  'fa',
  'nan',
  '007',
  'می\u200cرود',
  'e\u0301',
  '\u2028',
  '\v',
  '🙂',
  '\ud83d',
];
const text = fc.oneof(
  { weight: 5, arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 4 }) },
  fc.string({ unit: 'binary', maxLength: 6 }),
);

const READABLE: [string, WriteOptions?][] = [
  ['a.tsv'],
  ['a.csv'],
  ['a.jsonl'],
  ['a.jsonl', { format: 'hf-jsonl' }],
  ['a.json'],
  ['a.xlsx'],
  ['a.tmx'],
  ['a.tsv.gz'],
  ['a.xlsx.gz'],
];

describe.each(READABLE)('%s %j', (name, options) => {
  it('reads back what it wrote', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(text, text, text), { maxLength: 5 }), async (random) => {
        const rows = [...random, ['Go home.', 'برو', 'last row']];
        const stored = rows.map((row) => row.map(cleanText)).filter((row) => row.some(Boolean));
        expect(await read({ [name]: await bytes(name, rows, options) })).toEqual([columns, ...stored]);
      }),
      { numRuns: Number(process.env.FUZZ ?? (/\.[tc]sv$/.test(name) ? 200 : 25)) },
    );
  });

  it('keeps every row of a file that spans many chunks', async () => {
    const rows = Array.from({ length: 4000 }, (_, n) => [`"Row" ${n} > & <`, `سطر 🙂 ${n}`, `${n}`]);
    expect(await read({ [name]: await bytes(name, rows, options) })).toEqual([columns, ...rows]);
  });

  it('reads a damaged copy or refuses it, and never crashes', async () => {
    const whole = await bytes(
      name,
      [
        ['"Go", he said.', 'برو', 'a'],
        ['Sit.', 'بنشین', 'b'],
      ],
      options,
    );
    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), fc.option(fc.nat(255), { freq: 3 }), async (at, byte) => {
        const damaged = byte === null ? whole.subarray(0, at) : Buffer.from(whole).fill(byte, at, at + 1);
        const outcome = await read({ [name]: damaged }).catch((error) => error);
        if (!Array.isArray(outcome)) expect(outcome).toBeInstanceOf(InputError);
      }),
      { numRuns: Number(process.env.FUZZ ?? 25) },
    );
  });
});

// eslint-disable-next-line no-control-regex
const ANY_LINE_END = /\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]/;

describe('exports', () => {
  it.each(['a.tsv', 'a.csv', 'a.jsonl', 'a.fa'])(
    '%s has one line a row under any line splitter',
    async (name) => {
      const rows = ['red\u2028door', 'blue\u0085cup', 'old\rroad'].map((target) => [
        'x',
        target,
        'odd\tword\nsee above',
      ]);
      const lines = String(await bytes(name, rows))
        .trimEnd()
        .split(ANY_LINE_END);
      expect(lines.slice(/sv$/.test(name) ? 1 : 0)).toEqual(
        ['red door', 'blue cup', 'old road'].map((target) => expect.stringContaining(target)),
      );
    },
  );

  it('makes formulas inert for a spreadsheet, and leaves training files bare', async () => {
    const rows = [
      ['- Come in.', '=2+3', "'Tis late"],
      ['"Come in."', '@home', -0.5],
    ];
    expect(
      String(await bytes('a.csv', rows))
        .split('\r\n')
        .slice(1, 3),
    ).toEqual(["'- Come in.,'=2+3,'Tis late", `"""Come in.""",'@home,-0.5`]);
    expect(String(await bytes('a.tsv', rows))).toBe(
      `${columns.join('\t')}\n- Come in.\t=2+3\t'Tis late\n"Come in."\t@home\t-0.5\n`,
    );
  });

  it('drops a byte-order mark and a zero-width space, and keeps spelling', async () => {
    const written = await bytes('a.tsv', [
      ['\ufeffمی\u200cنویسم\u200b', '\u0643تاب \u065a', '\u0627\u0653ب'],
    ]);
    expect(String(written).split('\n')[1]).toBe('می\u200cنویسم\t\u0643تاب \u065a\t\u0622ب');
  });

  it('writes Parquet of strings, over several row groups', async () => {
    const long = 'س'.repeat(10_000);
    const rows = [
      ['nan', 'null', '007'],
      ['NA', '', 7],
      ...Array.from({ length: 1100 }, (_, n) => [long, long, `${n}`]),
    ];
    const loaded = await parquetReadObjects({ file: new Uint8Array(await bytes('a.parquet', rows)).buffer });
    expect(loaded.map((row) => row.note)).toEqual(rows.map((row) => String(row[2])));
    expect(loaded.slice(0, 2).map(Object.values)).toEqual([
      ['nan', 'null', '007'],
      ['NA', '', '7'],
    ]);
  });

  it.each(['a.tsv', 'a.tsv.gz', 'a.xlsx', 'a.parquet'])(
    'a failure keeps the earlier %s and leaves nothing else',
    async (name) => {
      const folder = scratch({ [name]: 'earlier' });
      async function* batches() {
        yield [['a', 'b', 'c']];
        throw new InputError('Bad row.');
      }
      await expect(writeTable(join(folder, name), { columns, batches })).rejects.toThrow('Bad row.');
      expect(readdirSync(folder)).toEqual([name]);
      expect(readFileSync(join(folder, name), 'utf8')).toBe('earlier');
    },
  );

  it('refuses a cell that Excel would cut short', async () => {
    await expect(bytes('a.xlsx', [['a'.repeat(32_768)]])).rejects.toThrow(/line 2: .*32,767/);
  });
});

it('the quick way to clean a text agrees with the thorough one, which a BOM forces', () => {
  const differing: string[] = [];
  for (let code = 0; code < 0x2100; code++)
    for (const before of ['a', 'و', 'е', '\u06d5', ' ']) {
      const sample = before + String.fromCharCode(code, code);
      if (cleanText(sample) !== cleanText(`\ufeff${sample}`)) differing.push(sample);
    }
  expect(differing).toEqual([]);
});
