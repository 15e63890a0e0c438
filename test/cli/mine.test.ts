import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { grammar } from '../archive/toy-language.js';
import { hamzaban } from '../support/cli.js';
import { scratch } from '../support/files.js';

const rowsOf = (file: string) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));

test('writes the pairs, and beside them what a release holds out', async () => {
  const { book, expected } = grammar({ examples: 5 });
  const cwd = scratch({
    'book.pdf': await book.bytes(),
    'release/xx-test.tsv': `en_sentence\ttranslation\n${expected[1][0].toLowerCase()}\tsomething\n`,
    'release/xx-train.tsv': `en_sentence\ttranslation\n${expected[2][0]}\tsomething else\n`,
  });
  const { stdout } = await hamzaban(
    ['mine', 'book.pdf', '--out', 'pairs.tsv', '--held-out', 'release', '--json'],
    { cwd },
  );
  expect(JSON.parse(stdout)).toMatchObject({ pairs: 4, kinds: { glossed: 4 }, dropped: { 'held-out': 1 } });
  const [header, ...rows] = rowsOf(join(cwd, 'pairs.tsv'));
  expect(header).toEqual([
    'en_sentence',
    'translation',
    'page',
    'kind',
    'paragraph',
    'confidence',
    'box',
    'translation_printed',
  ]);
  expect(rows.map((row) => row.slice(0, 4))).toEqual(
    expected.toSpliced(1, 1).map((pair) => [...pair, '1', 'glossed']),
  );
  expect(rowsOf(join(cwd, 'pairs.dropped.tsv'))[1]).toEqual(
    expect.arrayContaining([expected[1][0], 'held-out']),
  );
});

test('surveys a folder, and mines each book that it can', async () => {
  const cwd = scratch({
    'shelf/one.pdf': await grammar({ examples: 4 }).book.bytes(),
    'shelf/more/dos.PDF': await grammar({ examples: 7, code: 'es' }).book.bytes(),
    'shelf/torn.pdf': '%PDF-1.4 and no more',
  });
  const survey = await hamzaban(['mine', 'shelf', '--survey', '--json'], { cwd });
  expect(JSON.parse(survey.stdout).books).toMatchObject([
    { language: 'en', likelyPairs: 4, script: 'Latn' },
    { language: 'es', likelyPairs: 7 },
    { problem: expect.stringContaining('damaged') },
  ]);
  const { stdout } = await hamzaban(['mine', 'shelf', '--out', 'mined'], { cwd });
  expect(stdout).toContain('torn.pdf: skipped');
  expect(rowsOf(join(cwd, 'mined/more/dos.tsv')).map(([first]) => first)).toHaveLength(8);
  expect(rowsOf(join(cwd, 'mined/more/dos.tsv'))[0][0]).toBe('es_sentence');
});

test.each([
  [['empty.pdf'], 'No pair was kept'],
  [['empty.pdf', '--pages', '9'], 'There is no page 9'],
  [['empty.pdf', '--model', 'seer'], 'both --endpoint and --model'],
  [['pairs.tsv'], 'not a PDF'],
])('%j is bad input, and leaves the earlier output', async (args, message) => {
  const cwd = scratch({ 'empty.pdf': await grammar({ examples: 0 }).book.bytes(), 'pairs.tsv': 'earlier' });
  const { code, stderr } = await hamzaban(['mine', ...args, '--out', 'pairs.tsv'], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(readFileSync(join(cwd, 'pairs.tsv'), 'utf8')).toBe('earlier');
});
