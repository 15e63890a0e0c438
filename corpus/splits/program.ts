// Which groups go to test and val. Groups that offer the same rows are interchangeable, so an integer program only
// has to decide how many to take of each pattern.

/** A number of rows that a held-out set still wants. */
export interface Quota {
  wanted: number;
  /** For a variety's even share: its language's quota for test, which is a limit as well. */
  within?: Quota;
}

/** What a group gives to a held-out set. */
export type Offer = Map<Quota, number>;

export interface Pattern {
  /** How many groups are like this. */
  count: number;
  /** The rows of one group that would go to train, were it not held out. */
  rows: number;
  /** In how many languages it has rows fit for test. */
  languages: number;
  /** Empty where the group cannot go to that split. */
  test: Offer;
  val: Offer;
}

export interface Taken {
  test: number;
  val: number;
}

/** The worth of one row towards each aim. Each outweighs those below it. */
const WORTH = {
  testRow: 2000,
  /** Up to 90% of a variety's share, and of a val set. */
  basicShare: 400,
  basicVal: 200,
  fullVal: 24,
  /** The price of any row taken from train, and so the net price of a withheld one. */
  trainRow: 6,
  fullShare: 5,
};
const BASIC = 0.9;
export const HELD_OUT = ['test', 'val'] as const;

/** The least and the most groups of a pattern that may go to a split. */
export type Range = (at: number, split: keyof Taken) => [least: number, most: number];

/** The program in CPLEX LP format, with variables such as `test0` and `val0`. Without ranges, its relaxation. */
export function writeProgram(patterns: Pattern[], range?: Range): string {
  const [objective, constraints, bounds, integers]: string[][] = [[], [], [], []];
  const supplies = new Map<Quota, string[]>();
  patterns.forEach((pattern, at) => {
    const open = HELD_OUT.filter((split) => pattern[split].size > 0);
    for (const split of open) {
      const bonus = split === 'test' ? (pattern.languages * (pattern.languages - 1)) / 2 : 0;
      // The bonus for many languages never pays for taking a group whose rows are of no use.
      const price = WORTH.trainRow * pattern.rows - Math.min(bonus, (WORTH.trainRow - 1) * pattern.rows);
      // Of equals, groups without repeats make the more varied set.
      objective.push(
        `- ${price + (pattern.rows - pattern.languages) ** 2 / 100 / pattern.rows} ${split}${at}`,
      );
      const [least, most] = range?.(at, split) ?? [0, pattern.count];
      bounds.push(`${least} <= ${split}${at} <= ${most}`);
      if (range) integers.push(`${split}${at}`);
      for (const [quota, rows] of pattern[split]) {
        const term = `- ${rows} ${split}${at}`;
        if (!supplies.get(quota)?.push(term)) supplies.set(quota, [term]);
      }
    }
    if (open.length === 2) constraints.push(`test${at} + val${at} <= ${pattern.count}`);
  });

  const parts = new Map<Quota, string[]>();
  [...supplies].forEach(([{ wanted, within }, supply], at) => {
    // A share was rounded to whole rows, perhaps downwards.
    const basic = Math.min(wanted, Math.ceil((wanted + 1) * BASIC));
    const tiers = within
      ? [
          [basic, WORTH.testRow + WORTH.basicShare],
          [wanted - basic, WORTH.testRow + WORTH.fullShare],
          [within.wanted, WORTH.testRow],
        ]
      : [
          [basic, WORTH.basicVal],
          [wanted - basic, WORTH.fullVal],
        ];
    const used = tiers.map(([size, worth], tier) => {
      objective.push(`+ ${worth} used${at}_${tier}`);
      bounds.push(`0 <= used${at}_${tier} <= ${size}`);
      return `+ used${at}_${tier}`;
    });
    constraints.push(`${[...used, ...supply].join('\n')} <= 0`);
    if (within) parts.set(within, [...(parts.get(within) ?? []), ...used]);
  });
  for (const [{ wanted }, used] of parts) constraints.push(`${used.join('\n')} <= ${wanted}`);
  const sections = { Maximize: objective, 'Subject To': constraints, Bounds: bounds, Generals: integers };
  return `${Object.entries(sections)
    .filter(([, lines]) => lines.length > 0)
    .flat(2)
    .join('\n')}\nEnd`;
}
