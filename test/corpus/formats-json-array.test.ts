import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readTable } from '../../corpus/formats/index.js';
import { scratch } from '../support/files.js';

const read = (content: string) => readTable(join(scratch({ 'a.json': content }), 'a.json'));

const items = Array.from({ length: 6000 }, (_, at) => ({
  en: `one }, { "two" ${at} },`,
  kmr: 'yek',
  spans: [{ at }, { at: {} }],
}));

it.each([0, 2])(
  'reads a long JSON array with indent %i, whatever its texts and values hold',
  async (indent) => {
    const { rows } = await read(JSON.stringify(items, null, indent));
    expect(rows.map(({ line, cells }) => [line, ...cells])).toEqual(
      items.map(({ en, kmr, spans }, at) => [at + 1, en, kmr, JSON.stringify(spans)]),
    );
  },
);

it('refuses an array that is cut short', async () => {
  await expect(read(JSON.stringify(items).slice(0, -1))).rejects.toThrow('valid JSON array');
});

it('keeps every digit of a long id', async () => {
  const { rows } = await read('[{"en":"one","kmr":"yek","key":12345678901234567891}]');
  expect(rows[0].cells).toEqual(['one', 'yek', '12345678901234567891']);
});
