import { setImmediate } from 'node:timers/promises';
import { groupBy } from '../group-by.js';
import { findNearDuplicates, matchRatio } from '../near-duplicates/index.js';
import { searchAll } from '../near-duplicates/searches.js';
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

const textsOf = (rows: readonly SplitRow[], column: TextColumn): string[] =>
  rows.map((row) => row[column] ?? '');

function leaksOf(column: TextColumn, rows: SplitRow[], others: SplitRow[], matches: Int32Array): Leak[] {
  return rows.flatMap((row, at) => {
    if (matches[at] < 0) return [];
    const match = others[matches[at]];
    const ratio = row[column] === match[column] ? 1 : matchRatio(row[column]!, match[column]!);
    return { row, match, column, ratio };
  });
}

/** Looks in their own languages for the rows that were matched in another. */
function leaksWithin(column: TextColumn, found: Leak[], others: SplitRow[]): Leak[] {
  const across = found.flatMap((leak) => (isWithin(leak) ? [] : leak.row));
  const othersOf = groupBy(across.length > 0 ? others : [], ({ language }) => language);
  return [...groupBy(across, ({ language }) => language)].flatMap(([code, rows]) => {
    const own = othersOf.get(code) ?? [];
    return leaksOf(column, rows, own, findNearDuplicates(textsOf(rows, column), textsOf(own, column)));
  });
}

/** For each of the comparisons, the closest match of each row that has one. */
async function closestMatches(rows: readonly SplitRow[], watch: Watch): Promise<Map<SplitRow, Leak>[]> {
  // Test and val are looked for in train together, so that its many texts are gone through once.
  const searches = (['train', 'val'] as const).flatMap((against) => {
    const asked = rows.filter(({ split }) => split !== 'train' && split !== against);
    const others = rows.filter(({ split }) => split === against);
    return TEXT_COLUMNS.toReversed().map((column) => ({ column, asked, others }));
  });
  const answers = await searchAll(
    searches.map(({ column, asked, others }) => ({
      queries: textsOf(asked, column),
      texts: textsOf(others, column),
    })),
    { ...watch, onProgress: (done, total) => watch.onProgress?.('Comparing splits', done, total) },
  );
  const closest = COMPARISONS.map(() => new Map<SplitRow, Leak>());
  // Of equally close matches, that of the first column stands.
  for (const [at, { column, asked, others }] of [...searches.entries()].reverse()) {
    await setImmediate(undefined, { signal: watch.signal });
    const found = leaksOf(column, asked, others, answers[at]);
    for (const leak of [...found, ...leaksWithin(column, found, others)]) {
      const { row, match } = leak;
      const known =
        closest[COMPARISONS.findIndex(([one, other]) => one === row.split && other === match.split)];
      if (!known.has(row) || closeness(leak) > closeness(known.get(row)!)) known.set(row, leak);
    }
  }
  return closest;
}

/** Finds every row whose reference, pivot or translation is the same as, or near, that of a row in another split. */
export async function auditRows(rows: readonly SplitRow[], watch: Watch = {}): Promise<Audit> {
  const closest = await closestMatches(rows, watch);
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
