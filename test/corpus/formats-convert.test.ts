import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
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
