import type { CreditedRow } from './corpus-rows.js';
import type { CreditRow } from './release.entities.js';

export type Credit = Pick<CreditRow, 'language' | 'translations' | 'reviews'> & { memberId: number };

/** What each member gave to the rows, in each language. */
export function countCredits(rows: CreditedRow[]): Credit[] {
  const credits = new Map<string, Credit>();
  const add = (memberId: number, language: string, part: 'translations' | 'reviews'): void => {
    const key = `${memberId} ${language}`;
    if (!credits.has(key)) credits.set(key, { memberId, language, translations: 0, reviews: 0 });
    credits.get(key)![part]++;
  };
  for (const { language, writerIds, approverIds } of rows) {
    for (const id of writerIds) add(id, language, 'translations');
    for (const id of approverIds) add(id, language, 'reviews');
  }
  return [...credits.values()];
}
