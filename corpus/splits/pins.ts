import { NearDuplicateSet } from '../near-duplicates/index.js';
import { groupRows } from './groups.js';
import { type Pin, type Split, SPLITS, TEXT_COLUMNS, type Texts, type Watch } from './rows.js';

export interface PinnedGroups {
  /** For each row, the first row of its group. */
  groups: Int32Array;
  /** For each row, the split that it is bound to, if any. */
  bound: (Split | 'bridge' | undefined)[];
}

/** The texts that one split holds. */
class SplitTexts {
  private readonly columns = TEXT_COLUMNS.map(() => new NearDuplicateSet());

  add(row: Texts): void {
    TEXT_COLUMNS.forEach((column, at) => this.columns[at].add(row[column] ?? ''));
  }

  matches(row: Texts): boolean {
    return TEXT_COLUMNS.some((column, at) => this.columns[at].has(row[column] ?? ''));
  }
}

/**
 * Settles the rows of groups that hold pins of several splits. Each split grows outwards from its pins, so only the
 * rows that touch two splits are lost. A row that only such bridges connect to a pin goes to train.
 */
function settle(
  rows: readonly Texts[],
  contested: number[],
  pins: Pin[],
  bound: PinnedGroups['bound'],
): void {
  const held = { train: new SplitTexts(), val: new SplitTexts(), test: new SplitTexts() };
  for (const pin of pins) held[pin.split].add(pin);
  const sweep = (waiting: number[], otherwise?: Split): number[] =>
    waiting.filter((row) => {
      const touched = SPLITS.filter((split) => held[split].matches(rows[row]));
      const place = touched.length > 1 ? 'bridge' : (touched.at(0) ?? otherwise);
      if (place && place !== 'bridge') held[place].add(rows[row]);
      bound[row] = place;
      return !place;
    });
  let waiting = contested;
  for (let before = Infinity; waiting.length < before; waiting = sweep(waiting)) before = waiting.length;
  sweep(waiting, 'train');
}

/** Groups the rows, and binds each group that touches a pin, or has a test-only row, to that split. */
export async function groupWithPins(
  rows: readonly (Texts & { only?: string })[],
  pins: readonly Pin[],
  watch: Watch,
): Promise<PinnedGroups> {
  const all = await groupRows([...rows, ...pins], watch);
  const groups = all.slice(0, rows.length);
  const splitOfGroup = new Map<number, Split | 'contested'>();
  const claim = (group: number, split: Split): unknown =>
    splitOfGroup.set(group, (splitOfGroup.get(group) ?? split) === split ? split : 'contested');
  const isBenchmark = (row: number): boolean => rows[row].only === 'test';
  pins.forEach((pin, at) => claim(all[rows.length + at], pin.split));
  groups.forEach((group, row) => isBenchmark(row) && claim(group, 'test'));

  const contested: number[] = [];
  const bound: PinnedGroups['bound'] = Array.from(groups, (group, row) => {
    const split = splitOfGroup.get(group);
    if (split !== 'contested') return split;
    contested.push(row);
  });
  if (contested.length > 0) {
    const involved = pins.filter((_, at) => splitOfGroup.get(all[rows.length + at]) === 'contested');
    // A benchmark row claims test for its neighbours, unless an earlier release has already used its texts.
    const used = new SplitTexts();
    for (const pin of involved) if (pin.split !== 'test') used.add(pin);
    for (const row of contested)
      if (isBenchmark(row) && !used.matches(rows[row])) involved.push({ ...rows[row], split: 'test' });
    settle(rows, contested, involved, bound);
  }
  return { groups, bound };
}
