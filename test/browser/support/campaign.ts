import { createCampaign, type Client, type Person } from '../../support/client.js';
import { nonsense } from '../../support/corpus.js';

export const HAWRAMI = {
  code: 'hac',
  name: 'Hawrami',
  script: 'Arab',
  orthographies: [
    {
      name: 'Kurdish-based',
      letters: 'ئ ا ب پ ت ج چ ح خ د ڎ ر ڕ ز ژ س ش ع غ ف ڤ ق ک گ ل ڵ م ن و ۆ ۋ ه ە ی ێ',
      keys: 'ڎ ۋ ڕ ڵ ۆ ێ',
    },
  ],
};

let written = 0;

/** A new text that fits the orthography above. */
export const inHawrami = () => nonsense(written++, 'اپتچدڎرڕزسشلڵمنۆێە');

/** A campaign whose sentences are selected from the sample corpus. */
export async function openCampaign(admin: Client, { size = 30, ...settings }: any = {}) {
  const made = await createCampaign(admin, { name: 'Zagros corpus', languages: [HAWRAMI], ...settings });
  const { at, coordinator } = made;
  const seed = await coordinator.post(`${at}/seeds/sample`);
  const { job } = await coordinator.post(`${at}/selections`, { seedId: seed.id, size });
  const { error } = await coordinator.finished(at, job);
  if (error) throw new Error(error);
  return {
    ...made,
    /** Oldest first. */
    translations: async () =>
      (await coordinator.get(`${made.inLanguage}/translations?limit=200`)).reverse() as any[],
  };
}

export const textOf = (translation: any) => translation.revisions[translation.revision - 1].text;

/** Has someone translate their next sentences through the API. */
export async function translateSome(
  person: Person,
  count: number,
  write: (sentence: any) => string = inHawrami,
) {
  const done: any[] = [];
  for (const sentence of (await person.claim(count)).slice(0, count))
    done.push(await person.translate(sentence.id, write(sentence)));
  return done;
}
