// Which groups go to test and val. Groups that offer the same rows are interchangeable, so an integer program only
// has to decide how many to take of each pattern.
import { createRequire } from 'node:module';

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
const MOST_PATTERNS = 1000;
const HELD_OUT = ['test', 'val'] as const;

interface Solver {
  solve(program: string, options: object): { Status: string; Columns: Record<string, { Primal?: number }> };
}

let solver: Promise<Solver> | undefined;

/** Calling this early lets the solver compile while other work goes on. */
export function loadSolver(): Promise<Solver> {
  return (solver ??= (createRequire(import.meta.url)('highs') as () => Promise<Solver>)());
}

function writeProgram(patterns: Pattern[]): string {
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
      bounds.push(`0 <= ${split}${at} <= ${pattern.count}`);
      integers.push(`${split}${at}`);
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
  return `${Object.entries(sections).flat(2).join('\n')}\nEnd`;
}

/** Takes groups whose rows are all wanted, those with the most languages first. Lowers the quotas and counts. */
function takeWithoutWaste(patterns: Pattern[], taken: Map<Pattern, Taken>): void {
  const ranked = patterns.toSorted((a, b) => b.languages - a.languages || a.rows - b.rows);
  for (const split of HELD_OUT)
    for (const pattern of ranked) {
      let [groups, offered] = [pattern.count, 0];
      for (const [quota, rows] of pattern[split]) {
        groups = Math.min(groups, Math.floor(quota.wanted / rows));
        offered += rows;
      }
      if (offered < pattern.rows || offered === 0) continue;
      for (const [quota, rows] of pattern[split]) {
        quota.wanted -= rows * groups;
        if (quota.within) quota.within.wanted -= rows * groups;
      }
      pattern.count -= groups;
      taken.get(pattern)![split] += groups;
    }
}

/** For each open quota, the smallest patterns that could fill it twice over. */
function shortlist(patterns: Pattern[]): Pattern[] {
  const offered = new Map<Quota, number>();
  return patterns
    .toSorted((a, b) => a.rows - b.rows)
    .filter(({ count, test, val }) => {
      const offers = [...test, ...val];
      const isOpen = (quota: Quota): boolean =>
        (offered.get(quota) ?? 0) < 2 * (quota.within ?? quota).wanted;
      if (count === 0 || !offers.some(([quota]) => isOpen(quota))) return false;
      for (const [quota, rows] of offers) offered.set(quota, (offered.get(quota) ?? 0) + rows * count);
      return true;
    });
}

/** How many groups of each pattern go to test and to val. */
export async function allocate(patterns: Pattern[]): Promise<Map<Pattern, Taken>> {
  const taken = new Map(patterns.map((pattern) => [pattern, { test: 0, val: 0 }]));
  let open = patterns.filter(({ test, val }) => test.size + val.size > 0);
  if (open.length > MOST_PATTERNS) {
    takeWithoutWaste(open, taken);
    open = shortlist(open);
  }
  if (open.length === 0) return taken;
  // A limit on nodes, not on time, gives the same answer on every machine.
  const options = { output_flag: false, mip_rel_gap: 1e-5, mip_max_nodes: 200 };
  const { Columns } = (await loadSolver()).solve(writeProgram(open), options);
  open.forEach((pattern, at) => {
    for (const split of HELD_OUT) taken.get(pattern)![split] += Math.round(Columns[split + at]?.Primal ?? 0);
  });
  return taken;
}
