import { InputError } from '../../text/input-error.js';
import { groupBy } from '../group-by.js';
import { type Entry, isTrainOnly } from './entry.js';
import { evenShares, labelKey, sum } from './targets.js';

export interface TestRequest {
  entries: Entry[];
  size: number;
  /** The orthography that the user asked for. */
  wanted?: string;
}

interface Candidate {
  name: string;
  varieties: Entry[][];
  shares: number[];
}

const orthographyOf = ({ orthography }: Entry): string => orthography;

/** The orthographies that best fill a test set, and among those have the most even varieties. */
function bestCandidates({ entries, size, wanted }: TestRequest): Candidate[] {
  const possible = entries.filter((entry) => (entry.split ?? 'test') === 'test' && !isTrainOnly(entry));
  const kept = possible.filter((entry) => entry.kept);
  const deciding = kept.length > 0 && wanted === undefined ? kept : possible;
  const candidates = [...groupBy(deciding, orthographyOf).values()].map((list) => {
    const varieties = [...groupBy(list, ({ variety }) => variety).values()];
    const shares = evenShares(
      size,
      varieties.map(({ length }) => length),
    );
    const [filled, skew] = [sum(shares), sum(shares.map((share) => share ** 2))];
    return { name: list[0].row.orthography ?? '', varieties, shares, filled, skew, rows: list.length };
  });
  if (wanted !== undefined && candidates.length > 0) {
    const found = candidates.filter(({ name }) => labelKey(name) === labelKey(wanted));
    if (found.length > 0) return found;
    const names = candidates.map(({ name }) => `"${name}"`).join(', ');
    throw new InputError(`${entries[0].row.language} has no rows for test in "${wanted}". It has ${names}.`);
  }
  candidates.sort((a, b) => b.filled - a.filled || a.skew - b.skew || b.rows - a.rows);
  return candidates.filter(
    ({ filled, skew }) => filled === candidates[0].filled && skew === candidates[0].skew,
  );
}

/** An orthography for each language's test set. Of equally good ones, that whose groups cost the fewest withheld rows. */
export function chooseOrthographies(requests: TestRequest[]): string[] {
  const candidates = requests.map(bestCandidates);
  const countByGroup = (entries: Entry[]): Map<number, number> => {
    const counts = new Map<number, number>();
    for (const { group } of entries) counts.set(group, (counts.get(group) ?? 0) + 1);
    return counts;
  };
  const names = candidates.map((list) => new Set(list.map(({ name }) => labelKey(name))));
  const unfit = countByGroup(
    requests.flatMap(({ entries }, at) =>
      entries.filter((e) => isTrainOnly(e) || !names[at].has(orthographyOf(e))),
    ),
  );
  return candidates.map((list) => {
    if (list.length < 2) return list.at(0)?.name ?? '';
    const inAny = countByGroup(list.flatMap(({ varieties }) => varieties.flat()));
    const costs = list.map(({ varieties, shares }) => {
      const own = countByGroup(varieties.flat());
      const cost = ({ group, split }: Entry): number =>
        // A row whose group is in test already is lost unless its orthography is chosen.
        split ? -1 : (unfit.get(group) ?? 0) + inAny.get(group)! - own.get(group)!;
      return sum(
        varieties.flatMap((rows, at) =>
          rows
            .map(cost)
            .sort((a, b) => a - b)
            .slice(0, shares[at]),
        ),
      );
    });
    return list[costs.indexOf(costs.reduce((a, b) => Math.min(a, b)))].name;
  });
}
