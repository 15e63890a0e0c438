import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readTable, tableToBytes } from '../../corpus/formats/index.js';
import { unzip } from '../support/archive.js';
import { scratch } from '../support/files.js';
import { useServer } from '../support/server.js';

const server = useServer();

async function opened(bytes: Buffer, name = 'sheet.xlsx') {
  const { columns, rows } = await readTable(join(scratch({ [name]: bytes }), name));
  return { columns, rows: rows.map(({ cells }) => cells) };
}

describe('the spreadsheet round trip', () => {
  it('has its empty column in the direction of the language', async () => {
    const { at, join } = await server.campaign();
    const person = await join();
    await person.claim(1);
    const sheet = String(unzip(await person.get(`${at}/batch/sheet`))['xl/worksheets/sheet1.xml']);
    const [, english, farsi, translation] = Array.from(
      sheet.matchAll(/<col [^>]*style="(\d)"/g),
      ([, style]) => style,
    );
    expect([translation === farsi, translation === english]).toEqual([true, false]);
  });

  it('matches rows by ID, shows conflicts, refuses shifted rows, and adds nothing twice', async () => {
    const { at, join } = await server.campaign();
    const person = await join();
    const batch = await person.claim(5);
    const { columns, rows } = await opened(await person.get(`${at}/batch/sheet`));
    expect(columns).toEqual([
      'sentence_id',
      'en_sentence',
      'fa_sentence',
      'translation',
      'alternatives',
      'note',
    ]);
    await person.translate(batch[1].id, 'در برنامه');
    const filled = [
      [...rows[1].slice(0, 3), 'در برگه'],
      [...rows[0].slice(0, 3), '=یک', 'الف | ب', 'note'],
      rows[2],
      [rows[3][0], ...rows[4].slice(1, 3), 'جابه‌جا'],
      ['12345678', '', '', 'گم'],
    ];
    const upload = async () =>
      person.post(
        `${at}/batch/sheet?name=filled.xlsx`,
        await tableToBytes('filled.xlsx', { columns, rows: filled }),
      );
    const problems = [
      { line: 5, code: 'source-changed' },
      { line: 6, code: 'unknown-id', text: 'گم' },
    ];
    expect(await upload()).toMatchObject({
      saved: 1,
      empty: 1,
      problems,
      conflicts: [{ conflict: 2, revisions: [{ text: 'در برنامه' }, { text: 'در برگه' }] }],
    });
    expect(await upload()).toMatchObject({ saved: 0, unchanged: 2, conflicts: [] });

    const work = await opened(await person.get(`${at}/me/work`));
    expect(work.rows.map((cells) => cells.slice(3, 7))).toEqual([
      ['در برنامه', '', '', 'pending'],
      ['در برگه', '', '', 'conflict'],
      ['=یک', 'الف | ب', 'note', 'pending'],
    ]);
  });

  it('refuses a file that is too large, or is not the sheet', async () => {
    const { at, join } = await server.campaign();
    const person = await join();
    await expect(
      person.post(`${at}/batch/sheet?name=big.csv`, Buffer.alloc(3 * 2 ** 20)),
    ).rejects.toMatchObject({ code: 'too-large' });
    await expect(
      person.post(`${at}/batch/sheet?name=other.csv`, Buffer.from('en,fa\nOne,یک\n')),
    ).rejects.toThrow(/other\.csv: There is no column "sentence_id"/);
  });
});

describe('the dictionary', () => {
  it('is shared in a language, changed by its authors and leads, and exported inert', async () => {
    const { inLanguage, join } = await server.campaign();
    const [author, other, lead] = [await join(), await join(), await join({ role: 'lead' })];
    const path = `${inLanguage}/dictionary`;
    await author.post(path, { source: '=bread', translation: 'nan' });
    const entry = await author.post(path, { source: '=bread', translation: 'nan', note: 'flat' });
    expect(await other.get(path)).toEqual([{ ...entry, isMine: false }]);
    const csv = await other.get(`${path}/file?format=csv`);
    expect(String(csv)).not.toMatch(/^"?=/m);
    expect((await opened(await other.get(`${path}/file`))).rows).toEqual([
      ['=bread', 'nan', 'flat', '', author.me.pseudonym],
    ]);
    await expect(other.delete(`${path}/${entry.id}`)).rejects.toMatchObject({ code: 'forbidden' });
    await lead.delete(`${path}/${entry.id}`);
    expect(await author.get(path)).toEqual([]);
  });
});
