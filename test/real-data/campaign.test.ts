import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { findColumn, readTable } from '../../corpus/formats/index.js';
import { tsvRows, unzip } from '../support/archive.js';
import { hamzaban } from '../support/cli.js';
import { dataset, scratch } from '../support/files.js';
import { useServer } from '../support/server.js';

const server = useServer();
const MIZAN = dataset('seed/mizan-en-fa.tsv');
/** Left in place, so that other tools can check it too. */
const RELEASE = '.cache/real-data-release';

/** For each language that PARME translated from Farsi, its first translation of each pair. */
async function parmeTranslations() {
  const languages = new Map<string, Map<string, string>>();
  for (const file of readdirSync(dataset('parme/corpora')).filter((name) => name.startsWith('en-fa-'))) {
    const table = await readTable(dataset(`parme/corpora/${file}`));
    const [en, fa, text] = ['en', 'fa', 'translation'].map((name) => findColumn(table, name)!);
    const rows = table.rows.filter(({ cells }) => cells[text]).reverse();
    languages.set(
      file.slice(6, -4),
      new Map(rows.map(({ cells }) => [`${cells[en]}\t${cells[fa]}`, cells[text]])),
    );
  }
  return languages;
}

it("takes Mizan and PARME's translations to a release without a leak", async () => {
  const parme = await parmeTranslations();
  const { at, campaign, coordinator, joinMany } = await server.campaign({
    sentences: 0,
    languages: [...parme.keys()].map((code) => ({ code, name: code, script: 'Arab' })),
  });
  const seed = await coordinator.post(`${at}/seeds`, {
    uploadIds: [await coordinator.upload(at, 'mizan.tsv', readFileSync(MIZAN))],
  });
  const { job } = await coordinator.post(`${at}/selections`, { seedId: seed.id, size: 15_000, batch: 3000 });
  const stages = new Set();
  expect(
    (await coordinator.finished(at, job, ({ progress }) => void stages.add(progress?.stage))).state,
  ).toBe('done');
  expect(stages).toContain('select');

  const sentences = [];
  for (let offset = 0; offset < 15_000; offset += 1000)
    sentences.push(...(await coordinator.get(`${at}/sentences?limit=1000&offset=${offset}`)).sentences);
  const out = join(scratch(), 'picks.tsv');
  await hamzaban(['select', MIZAN, '--out', out, '--size', '15000', '--batch', '3000']);
  const picks = (await readTable(out)).rows.map(({ cells }) => cells.slice(0, 3));
  expect([picks.length, new Set(picks.map(([, , batch]) => batch)).size]).toEqual([15_000, 5]);
  expect(sentences.map(({ reference, pivot, batch }) => [reference, pivot, String(batch)])).toEqual(picks);

  let submitted = 0;
  await Promise.all(
    campaign.languages.map(async ({ id: languageId, code }: any) => {
      const [author, ...reviewers] = await joinMany(3, { languageId });
      for (const { id, reference, pivot } of sentences) {
        const text = parme.get(code)!.get(`${reference}\t${pivot}`);
        if (!text) continue;
        const translation = await author.translate(id, text);
        for (const reviewer of reviewers) await reviewer.vote(translation);
        submitted++;
      }
    }),
  );

  const release = await coordinator.post(`${at}/releases`, {});
  expect((await coordinator.finished(at, release.job)).state).toBe('done');
  const files = unzip(await coordinator.get(`${at}/releases/${release.id}/archive`));
  rmSync(RELEASE, { recursive: true, force: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(RELEASE, path)), { recursive: true });
    writeFileSync(join(RELEASE, path), content);
  }
  const tables = Object.keys(files).filter((path) => /^(\w+-(train|val|test)|withheld)\.tsv$/.test(path));
  expect(tables.flatMap((path) => tsvRows(files[path]))).toHaveLength(submitted);
  expect(JSON.parse((await hamzaban(['audit', RELEASE, '--json'])).stdout).leakedTestRows).toBe(0);
});
