import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { builtFile } from '../../corpus/built-file.js';
import { hamzaban } from '../support/cli.js';
import { scratch } from '../support/files.js';

describe('hamzaban convert', () => {
  const convert = (cwd: string, words: string) => hamzaban(['convert', ...words.split(' ')], { cwd });

  it('joins line-aligned files, and reports an empty side', async () => {
    const cwd = scratch({ 'c.en': 'one\ntwo\n', 'c.kmr': 'yek\n\n' });
    const { stdout } = await convert(cwd, 'c.en c.kmr --out new/c.jsonl --json');
    expect(JSON.parse(stdout)).toMatchObject({ rows: 2, incompleteRows: 1, problems: [{ line: 2 }] });
    expect(readFileSync(join(cwd, 'new/c.jsonl'), 'utf8')).toBe(
      '{"en_sentence":"one","kmr_sentence":"yek"}\n{"en_sentence":"two","kmr_sentence":""}\n',
    );
  });

  it('writes line-aligned files from columns that the user names', async () => {
    const cwd = scratch({ 'a.csv': 'Source;Ours\none;yek\ntwo;\nthree;sê\n' });
    const { stdout } = await convert(
      cwd,
      'a.csv --rename Source=en --rename Ours=translation --language kmr --out c.en --out c.kmr',
    );
    expect(stdout).toContain('Wrote 3 rows');
    expect(['c.en', 'c.kmr'].map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual([
      'one\ntwo\nthree\n',
      'yek\n\nsê\n',
    ]);
  });

  it.each([
    [
      'a.jsonl',
      '{"en":"one","kmr":"yek"}\n'.repeat(9000) + '{"en":"two","kmr":"du","note":"late"}\n',
      'note',
    ],
    ['a.tsv', `en\tkmr\t\n${'one\tyek\t\n'.repeat(9000)}two\tdu\tlate\n`, 'column_3'],
  ])(
    'keeps a column that starts at the end of %s, in a file and in a pipe',
    async (name, content, column) => {
      const cwd = scratch({ [name]: content });
      const expected = `en_sentence\tkmr_sentence\t${column}\n${'one\tyek\t\n'.repeat(9000)}two\tdu\tlate\n`;
      expect(JSON.parse((await convert(cwd, `${name} --out b.tsv --json`)).stdout).rows).toBe(9001);
      expect(readFileSync(join(cwd, 'b.tsv'), 'utf8')).toBe(expected);
      const command = `"${process.execPath}" "${builtFile('bin/hamzaban.cjs')}" convert ${name} --to tsv --out /dev/fd/3`;
      expect(execSync(`${command} 3>&1 >/dev/null | cat`, { cwd, encoding: 'utf8' })).toBe(expected);
    },
  );

  it('exits with 2 on a bad row and changes nothing, unless told to skip it', async () => {
    const cwd = scratch({ 'a.tsv': 'en\tfa\na\tb\nc\td\te\n', 'out.csv': 'earlier' });
    expect(await convert(cwd, 'a.tsv --out out.csv')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('a.tsv, line 3'),
    });
    expect(readdirSync(cwd)).toEqual(['a.tsv', 'out.csv']);
    expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toBe('earlier');
    expect(await convert(cwd, 'a.tsv --out out.csv --skip-malformed')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('a.tsv, line 3'),
    });
  });
});
