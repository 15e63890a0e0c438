import { groupBy } from '../group-by.js';
import { seededRandom, shuffle } from '../random.js';
import { groupWithPins } from './pins.js';
import type { Pin, Split, Texts, Watch } from './rows.js';
import { type Sizes, sizesFor } from './targets.js';

export interface ReserveOptions extends Partial<Sizes>, Watch {
  seed?: number;
  /** Released rows and earlier reservations, which stand and count towards the sizes. */
  earlier?: readonly Pin[];
}

/**
 * Sets whole groups of source sentences aside for test and val before they are translated, so that nobody is shown
 * a machine draft of them. Pass the sentences that get `test` or `val` to `splitRows`, among `earlier`.
 */
export async function reserveSources(
  sources: readonly Texts[],
  options: ReserveOptions = {},
): Promise<Split[]> {
  const { groups, bound } = await groupWithPins(sources, options.earlier ?? [], options);
  const splits = bound.map((split) => (split === 'val' || split === 'test' ? split : 'train'));
  const room = sizesFor(sources.length, options);
  for (const split of splits) if (split !== 'train') room[split]--;

  const free = [...sources.keys()].filter((source) => !bound[source]);
  const members = [...groupBy(free, (source) => groups[source]).values()];
  for (const group of shuffle(members, seededRandom(options.seed ?? 0))) {
    const split = (['test', 'val'] as const).find((name) => group.length <= room[name]);
    if (!split) continue;
    room[split] -= group.length;
    for (const source of group) splits[source] = split;
  }
  return splits;
}
