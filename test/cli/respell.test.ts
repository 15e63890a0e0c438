import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hamzaban } from '../support/cli.js';
import { scratch } from '../support/files.js';

const MINED = 'en_sentence\ttranslation\tpage\nThe city.\tŠ\u0430r.\t7\nBread\tnan\t8\n';
const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');

test('normalize keeps the printed spelling, through a second pass too', async () => {
  const cwd = scratch({
    'mined.tsv': MINED,
    'a.rules': 'š > sh',
    'b.rules': Buffer.from('\ufeffr > ř\r\n', 'utf16le'),
  });
  const first = await hamzaban(
    ['normalize', 'mined.tsv', '--rules', 'a.rules', '--out', 'new.tsv', '--json'],
    { cwd },
  );
  expect(JSON.parse(first.stdout)).toMatchObject({ rows: 2, changed: 1 });
  await hamzaban(['normalize', 'new.tsv', '--rules', 'b.rules', '--out', 'new.tsv'], { cwd });
  expect(read(cwd, 'new.tsv')).toBe(
    'en_sentence\ttranslation\ttranslation_printed\tpage\nThe city.\tShař.\tŠ\u0430r.\t7\nBread\tnan\tnan\t8\n',
  );
});

test.each([
  [['normalize', 'mined.tsv', '--rules', 'bad.rules', '--out', 'old.tsv'], /bad\.rules, line 2/],
  [['normalize', 'mined.tsv', '--rules', 'none.rules', '--out', 'old.tsv'], /no such file/],
  [['normalize', 'seed.tsv', '--out', 'old.tsv'], /--column/],
  [['normalize', 'mined.tsv'], /--out/],
  [['transliterate', 'mined.tsv', '--out', 'old.tsv'], /--lang/],
  [['transliterate', 'lines.txt', '--lang', 'ckb', '--out', './lines.txt'], /another name/],
])('%j is refused, and overwrites nothing', async (args, message) => {
  const files = { 'mined.tsv': MINED, 'seed.tsv': 'en\tfa\na\tb\n', 'bad.rules': 'a > b\nc\n' };
  const cwd = scratch({ ...files, 'old.tsv': 'old', 'lines.txt': 'نان\n' });
  expect(await hamzaban(args, { cwd })).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect([read(cwd, 'old.tsv'), read(cwd, 'lines.txt')]).toEqual(['old', 'نان\n']);
});

test('transliterate keeps the lines of plain text in step, and names letters with no rule', async () => {
  const cwd = scratch({ 'in.txt': 'نان\n\nٹا\n' });
  const { stdout } = await hamzaban(['transliterate', 'in.txt', '--lang', 'sdh', '--out', 'out.txt'], {
    cwd,
  });
  expect(read(cwd, 'out.txt')).toBe('nan\n\nٹa\n');
  expect(stdout).toContain('U+0679 (1)');
});

test('a table can be copied and edited', async () => {
  const cwd = scratch();
  const { stdout } = await hamzaban(['transliterate', '--lang', 'sdh', '--show-table']);
  writeFileSync(join(cwd, 'own.rules'), stdout.replace('ۊ > ü', 'ۊ > ö'));
  expect((await hamzaban(['transliterate', '--rules', 'own.rules', '--text', 'هۊچ'], { cwd })).stdout).toBe(
    'höç\n',
  );
});
