import { describe, expect, it } from 'vitest';
import { countCharacters, inventoryFindings } from '../../text/inventory.js';

const [farsi, arabic] = ['\u06cc', '\u064a'].map((yeh) => countCharacters(yeh.repeat(20)));
const flagged = (everyone: Map<string, number>[]) =>
  everyone.map((own) => inventoryFindings(own, everyone, '').length);

describe('inventory findings', () => {
  it('point at the one keyboard that differs', () =>
    expect(flagged([farsi, farsi, arabic])).toEqual([0, 0, 1]));
  it('leave alone a letter that many translators choose', () =>
    expect(flagged([farsi, farsi, farsi, arabic, arabic])).toEqual([0, 0, 0, 0, 0]));
  it('have no favourite keyboard', () => expect(flagged([arabic, arabic, farsi])).toEqual([0, 0, 1]));
  it('say nothing of a lone translator', () => expect(flagged([arabic])).toEqual([0]));

  it("follow the orthography's letters where they are listed", () => {
    const own = countCharacters('\u064a\u064aب X!');
    expect(inventoryFindings(own, [own], '\u06cc ب')).toEqual([
      { character: '\u064a', count: 2, kind: 'look-alike', replacement: '\u06cc' },
      { character: 'x', count: 1, kind: 'unlisted', replacement: null },
    ]);
  });
});
