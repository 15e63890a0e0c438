import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openTable, resolveRoles } from '../../corpus/formats/index.js';
import { seedRows, splitSentences } from '../../selection/index.js';
import { scratch } from '../support/files.js';

async function rowsOf(name: string, content: string) {
  const table = await openTable(join(scratch({ [name]: content }), name));
  const rows = [];
  for await (const batch of seedRows(table, resolveRoles(table))) rows.push(...batch.map((row) => row.cells));
  return rows;
}

describe('running text', () => {
  it.each([
    [['It rained.', 'Did it stop?', '"No!"', 'So did I.', 'We left.']],
    [['Mr. Karimi met J. Smith at 5.30, i.e. late.', '"Why?" he asked.']],
    [['باران آمد.', 'کجا بودی؟', 'خانه بودم.']],
    [['雨が降った。', '「寒い！」', '帰ろう。'], ''],
  ])('splits into %j', (sentences, space = ' ') => {
    expect(splitSentences(sentences.join(space))).toEqual(sentences);
  });

  it('joins lines that break at a margin', async () => {
    const lines = [
      'The mill had stopped at dawn, and nobody in the village',
      'knew why. The miller walked down to the river with his',
      'two sons, who carried the ropes and a lamp between them',
      'all the way.',
      '',
      'A new day',
    ];
    expect((await rowsOf('story.txt', lines.join('\n'))).flat()).toEqual([
      'The mill had stopped at dawn, and nobody in the village knew why.',
      'The miller walked down to the river with his two sons, who carried the ropes and a lamp between them all the way.',
      'A new day',
    ]);
  });

  it('leaves apart lines that only lack a full stop', async () => {
    const lines = [
      'the mill had stopped',
      'nobody in the village knew why it had done so',
      'he walked down to the river',
      'they carried ropes',
    ];
    expect((await rowsOf('lines.txt', lines.join('\n'))).flat()).toEqual(lines);
  });

  it('repeats the other columns, and never splits a pair', async () => {
    expect(await rowsOf('a.tsv', 'en\tsource\nIt rained. We left.\tdiary 1\n')).toEqual([
      ['It rained.', 'diary 1'],
      ['We left.', 'diary 1'],
    ]);
    expect(await rowsOf('b.tsv', 'en\tes\nIt rained. We left.\tLlovió y nos fuimos.\n')).toHaveLength(1);
  });
});
