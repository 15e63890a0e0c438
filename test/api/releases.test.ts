import { describe, expect, it } from 'vitest';
import { tsvRows, unzip } from '../support/archive.js';
import { GILAKI, ZAZAKI } from '../support/client.js';
import { ARABIC_LETTERS, unrelatedText, useServer } from '../support/server.js';

const server = useServer();
const SPLITS = ['train', 'val', 'test'];

async function release({ at, coordinator }: any, settings = {}) {
  const { id, job } = await coordinator.post(`${at}/releases`, settings);
  expect(await coordinator.finished(at, job)).toMatchObject({ state: 'done', error: null });
  return unzip(await coordinator.get(`${at}/releases/${id}/archive`));
}

describe('a release', () => {
  it('holds verified work, with each sentence in one split for all languages', async () => {
    const made = await server.campaign({
      sentences: 21,
      languages: [GILAKI, ZAZAKI].map((language) => ({ ...language, quorum: 1 })),
    });
    for (const { id: languageId, script } of made.campaign.languages) {
      const [author, reviewer] = await made.joinMany(2, { languageId, county: 'Private County' });
      for (const [index, id] of made.sentenceIds.entries()) {
        const translation = await author.translate(
          id,
          unrelatedText(id * 100 + languageId, script === 'Arab' ? ARABIC_LETTERS : undefined),
        );
        if (index > 0) await reviewer.vote(translation);
      }
    }
    const files = await release(made);
    const sources = (code: string) =>
      SPLITS.map((split) =>
        tsvRows(files[`${code}-${split}.tsv`])
          .map((row) => row.en_sentence)
          .sort(),
      );
    expect(sources('glk').map(({ length }) => length)).toEqual([14, 3, 3]);
    expect(sources('zza')).toEqual(sources('glk'));
    expect(tsvRows(files['glk-test.tsv'])[0]).toMatchObject({
      translator: expect.stringMatching(/^Vol-/),
      county: '',
      status: 'verified',
      approvals: '1',
    });

    const withUnverified = await release(made, { includeUnverified: true });
    const unverified = SPLITS.map(
      (split) =>
        tsvRows(withUnverified[`glk-${split}.tsv`]).filter(({ status }) => status === 'unverified').length,
    );
    expect(unverified).toEqual([1, 0, 0]);
  });

  it('says when there is nothing to release', async () => {
    const { at, coordinator } = await server.campaign();
    const { id, job } = await coordinator.post(`${at}/releases`, {});
    expect(await coordinator.finished(at, job)).toMatchObject({
      state: 'failed',
      error: 'There is no verified work to release yet.',
    });
    await expect(coordinator.get(`${at}/releases/${id}/archive`)).rejects.toMatchObject({
      code: 'not-ready',
    });
  });
});
