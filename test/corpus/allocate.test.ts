import { expect, it } from 'vitest';
import { seededRandom } from '../../corpus/random.js';
import { allocate } from '../../corpus/splits/allocate.js';
import type { Quota } from '../../corpus/splits/program.js';

it('fills test and val from tens of thousands of different groups, and uses none twice', async () => {
  const random = seededRandom(1);
  const languages = Array.from({ length: 30 }, () => ({
    test: { wanted: 500, within: { wanted: 500 } } as Quota,
    val: { wanted: 400 } as Quota,
  }));
  const patterns = Array.from({ length: 21_000 }, () => {
    const own = [...new Set([0, 1].map(() => languages[Math.floor(random() * 30)]))];
    const offer = (split: 'test' | 'val') => new Map(own.map((language) => [language[split], 1]));
    return { count: 1, rows: own.length, languages: own.length, test: offer('test'), val: offer('val') };
  });
  const taken = [...(await allocate(patterns))];
  expect(taken.length).toBeGreaterThan(20_000);
  expect(taken.filter(([, { test, val }]) => test + val > 1)).toEqual([]);
  for (const language of languages)
    for (const split of ['test', 'val'] as const) {
      const quota = language[split];
      const rows = taken.reduce(
        (sum, [pattern, got]) => sum + got[split] * (pattern[split].get(quota) ?? 0),
        0,
      );
      expect(rows).toBeGreaterThanOrEqual(quota.wanted - 2);
      expect(rows).toBeLessThan(quota.wanted * 1.05);
    }
});
