import { setImmediate } from 'node:timers/promises';
import { matchKey } from '../../text/match-key.js';
import { groupBy } from '../group-by.js';
import { matchRatio } from '../near-duplicates/index.js';
import { matchKeys } from '../near-duplicates/join.js';
import { type Split, TEXT_COLUMNS, type TextColumn, type Texts, type Watch } from '../splits/rows.js';

export interface SplitRow extends Texts {
  split: Split;
  language: string;
  file?: string;
  line?: number;
}

export interface Leak {
  row: SplitRow;
  /** The closest kind of match that the row has: exact before near, then its own language before another. */
  match: SplitRow;
  column: TextColumn;
  /** Of the two texts' match keys. 1 is an exact match. */
  ratio: number;
}

export interface Comparison {
  split: Split;
  against: Split;
  rows: number;
  leakedRows: number;
  /** These four add up to `leakedRows`. */
  withinLanguage: { exact: number; near: number };
  acrossLanguages: { exact: number; near: number };
  leaks: Leak[];
}

export interface Audit {
  /** No row of one split matches a row of another. */
  clean: boolean;
  testRows: number;
  /** Test rows that match a train row. */
  leakedTestRows: number;
  languages: { code: string; train: number; val: number; test: number; leakedTestRows: number }[];
  /** Test against train, test against val, and val against train. */
  comparisons: Comparison[];
  /** What the reader passed over. */
  notes: string[];
}

const COMPARISONS = [
  ['test', 'train'],
  ['test', 'val'],
  ['val', 'train'],
] as const;

const isWithin = ({ row, match }: Leak): boolean => row.language === match.language;
const closeness = (leak: Leak): number => (leak.ratio === 1 ? 2 : 0) + Number(isWithin(leak));

interface Keyed {
  row: SplitRow;
  key: string;
}

function* leaksIn(column: TextColumn, rows: Keyed[], others: Keyed[]): Generator<Leak & { keyed: Keyed }> {
  const keysOf = (list: Keyed[]): string[] => list.map(({ key }) => key);
  for (const [at, found] of matchKeys(keysOf(rows), keysOf(others)).entries()) {
    if (found < 0) continue;
    const [keyed, other] = [rows[at], others[found]];
    const ratio = keyed.key === other.key ? 1 : matchRatio(keyed.row[column]!, other.row[column]!);
    yield { keyed, row: keyed.row, match: other.row, column, ratio };
  }
}

/** Finds every row whose reference, pivot or translation is the same as, or near, that of a row in another split. */
export async function auditRows(rows: readonly SplitRow[], watch: Watch = {}): Promise<Audit> {
  const closest = COMPARISONS.map(() => new Map<SplitRow, Leak>());
  for (const [done, column] of TEXT_COLUMNS.entries()) {
    const keyed = groupBy(
      rows.map((row) => ({ row, key: matchKey(row[column] ?? '') })),
      ({ row }) => row.split,
    );
    for (const [at, [split, against]] of COMPARISONS.entries()) {
      watch.onProgress?.(
        'Comparing splits',
        done * COMPARISONS.length + at,
        TEXT_COLUMNS.length * COMPARISONS.length,
      );
      await setImmediate(undefined, { signal: watch.signal });
      const others = keyed.get(against) ?? [];
      const found = [...leaksIn(column, keyed.get(split) ?? [], others)];
      const othersOf = groupBy(found.length > 0 ? others : [], ({ row }) => row.language);
      const across = groupBy(
        found.filter((leak) => !isWithin(leak)),
        ({ row }) => row.language,
      );
      const within = [...across].flatMap(([code, leaks]) => [
        ...leaksIn(
          column,
          leaks.map((leak) => leak.keyed),
          othersOf.get(code) ?? [],
        ),
      ]);
      for (const { row, match, ratio } of [...found, ...within]) {
        const [leak, before] = [{ row, match, column, ratio }, closest[at].get(row)];
        if (!before || closeness(leak) > closeness(before)) closest[at].set(row, leak);
      }
    }
  }

  const comparisons = COMPARISONS.map(([split, against], at): Comparison => {
    const own = rows.filter((row) => row.split === split);
    const leaks = own.flatMap((row) => closest[at].get(row) ?? []);
    const kinds = groupBy(leaks, closeness);
    const count = (kind: number): number => kinds.get(kind)?.length ?? 0;
    return {
      split,
      against,
      rows: own.length,
      leakedRows: leaks.length,
      withinLanguage: { exact: count(3), near: count(1) },
      acrossLanguages: { exact: count(2), near: count(0) },
      leaks,
    };
  });
  const languages = [...groupBy(rows, (row) => row.language)].map(([code, own]) => {
    const size = (split: Split): number => own.filter((row) => row.split === split).length;
    const leakedTestRows = own.filter((row) => closest[0].has(row)).length;
    return { code, train: size('train'), val: size('val'), test: size('test'), leakedTestRows };
  });
  return {
    clean: comparisons.every(({ leakedRows }) => leakedRows === 0),
    testRows: comparisons[0].rows,
    leakedTestRows: comparisons[0].leakedRows,
    languages,
    comparisons,
    notes: [],
  };
}
