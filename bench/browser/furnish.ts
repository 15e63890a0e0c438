import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Translation } from '../../contract/index.js';
import { dataset } from '../harness.js';
import { Coordinator } from '../load/coordinator.js';
import { LANGUAGES, type Scenario } from '../load/populate.js';

/** Gives the pages something to show that `populate` leaves empty. Most of it is in the first language. */
export async function furnish(url: string, { volunteers, translations }: Scenario): Promise<void> {
  const api = new Coordinator(url, volunteers + 1);
  const upload = (path: string): Promise<number[]> => api.upload(basename(path), readFileSync(dataset(path)));
  await api.call('PATCH me', { languageId: 1, varietyId: 1 });

  const words = readFileSync(dataset('transliteration/sorani-words.tsv'), 'utf8').trim().split('\n');
  for (const [translation, source] of words.slice(0, translations / 200).map((line) => line.split('\t')))
    await api.call('POST languages/1/dictionary', { source, translation });

  for (const [member, verdict] of [
    [1 + LANGUAGES, 'approve'],
    [1 + 2 * LANGUAGES, 'reject'],
  ] as const) {
    const voter = new Coordinator(url, member);
    const pending = await api.call<Translation[]>('GET languages/1/translations?authorId=1&limit=40');
    const reason = verdict === 'reject' ? 'meaning' : undefined;
    for (const { id, revision } of pending)
      await voter.call(`POST translations/${id}/votes`, { key: randomUUID(), revision, verdict, reason });
  }

  await api.call('POST seeds', { uploadIds: await upload('seed/tatoeba-en-fa.tsv') });
  await api.runJob('POST selections', { seedId: 1, size: 1000, isTrial: true });
  const uploadIds = await upload('parme/corpora/en-fa-glk.tsv');
  await api.runJob('POST imports', { uploadIds, languageId: 1, status: 'verified' });
  await api.runJob('POST books', {
    uploadIds: await upload('grammars/pite-saami/book.pdf'),
    languageId: LANGUAGES,
    citation: 'Joshua Wilbur, A grammar of Pite Saami',
    licence: 'CC-BY-4.0',
  });
  await api.runJob('POST releases', {});
  const sources = await api.call<ArrayBuffer>('GET releases/1/test-sources?language=qaa');
  for (const system of ['A', 'B', 'C']) {
    const [uploadId] = await api.upload('output.txt', Buffer.from(sources));
    await api.call('POST releases/1/outputs', { system, language: 'qaa', uploadId });
  }
}
