import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { importTable } from '../support/corpus-campaign.js';
import { dataset } from '../support/files.js';
import { useServer } from '../support/server.js';

const server = useServer();

it("points at PARME's odd keyboards, and leaves Gilaki's yeh alone", async () => {
  const made = await server.campaign({
    sentences: 0,
    languages: ['tly', 'hac', 'glk'].map((code) => ({ code, name: code, script: 'Arab' })),
  });
  const { at, campaign, coordinator } = made;
  const flagged: Record<string, [string, string][]> = {};
  for (const language of campaign.languages) {
    await importTable(
      { ...made, language },
      readFileSync(dataset(`parme/corpora/en-fa-${language.code}.tsv`), 'utf8'),
    );
    const names = new Map<number, string>(
      (await coordinator.get(`${at}/members`)).map(({ id, realName }: any) => [id, realName]),
    );
    const inventory = await coordinator.get(`${at}/languages/${language.id}/inventory`);
    flagged[language.code] = inventory.flatMap(({ memberId, findings }: any) =>
      findings.map(({ character }: any) => [names.get(memberId), character]),
    );
  }
  expect(flagged.tly).toEqual([
    ['MAN', '\u064a'],
    ['MAN', '\u0643'],
  ]);
  // The second is a presentation form, typed in place of its letter.
  expect(flagged.hac).toEqual([
    ['SNH', '\u0649'],
    ['HHH', '\ufb86'],
  ]);
  expect(flagged.glk.filter(([, character]) => character === '\u064a')).toEqual([]);
});
