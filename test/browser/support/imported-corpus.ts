import { createCampaign, GILAKI, ZAZAKI, type Client } from '../../support/client.js';
import { nonsense } from '../../support/corpus.js';

const ARABIC = 'ابپتجچدرزسشفقلمنوه';

/** Rows of English, Farsi and a translation, the same for the same numbers. */
export const rowsOf = (from: number, to: number, script = 'Arab') =>
  Array.from({ length: to - from }, (_, at) => [
    nonsense(from + at),
    nonsense(from + at + 1e4, ARABIC),
    nonsense(from + at + 2e4, script === 'Arab' ? ARABIC : undefined),
  ]);

export const tableOf = (rows: string[][], separator = '\t') =>
  rows.map((cells) => `${cells.join(separator)}\n`).join('');

/** A campaign with verified work in Gilaki and Zazaki. With `shared`, both translate the same sentences. */
export async function importedCampaign(admin: Client, { size = 120, shared = true, ...settings }: any = {}) {
  const made = await createCampaign(admin, { languages: [GILAKI, ZAZAKI], ...settings });
  const { at, campaign, coordinator } = made;
  for (const [index, { id: languageId, code, script }] of campaign.languages.entries()) {
    const first = shared ? 0 : index * size;
    const rows = rowsOf(first, first + size, script).map((cells, row) => [
      ...cells,
      row % 2 ? 'Eastern' : 'Western',
    ]);
    const uploadId = await coordinator.upload(
      at,
      `${code}.tsv`,
      tableOf([['en', 'fa', 'translation', 'variety'], ...rows]),
    );
    const { job } = await coordinator.post(`${at}/imports`, {
      uploadIds: [uploadId],
      languageId,
      status: 'verified',
    });
    const { error } = await coordinator.finished(at, job);
    if (error) throw new Error(error);
  }
  return made;
}
