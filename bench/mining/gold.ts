// Scores mined pairs against a book's gold pairs, by the letters of both sides.
import { readFileSync } from 'node:fs';
import { lettersOf, type MinedPair } from '../../archive/pair.js';
import { matchRatio } from '../../corpus/near-duplicates/index.js';

export type Pair = Pick<MinedPair, 'source' | 'translation' | 'page' | 'paragraph'>;

/** Reads gold and mined files alike. Neither quotes its cells. */
export function readPairs(file: string): Pair[] {
  const [header, ...rows] = readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));
  const number = (row: string[], column: string): number => Number(row[header.indexOf(column)] ?? 0);
  return rows.map((row) => ({
    source: row[0],
    translation: row[1],
    page: number(row, 'page'),
    paragraph: number(row, 'paragraph') || undefined,
  }));
}

/** Distinct pairs as letters, with the sentences of each paragraph joined. */
function unitsOf(pairs: Pair[]): string[][] {
  const units = new Map<unknown, string[]>();
  for (const pair of pairs) {
    const [source = '', translation = ''] = units.get(pair.paragraph) ?? [];
    units.set(pair.paragraph ?? pair, [
      source + lettersOf(pair.source),
      translation + lettersOf(pair.translation),
    ]);
  }
  return [...new Map([...units.values()].map((unit) => [unit.join(' '), unit])).values()];
}

const areAlike = (one: string, other: string): boolean =>
  one === other ||
  (Math.min(one.length, other.length) >= Math.max(one.length, other.length) * 0.8 &&
    matchRatio(one, other) >= 0.9);

/** Two pairs match when both sides have an Indel ratio of 0.9 or more. */
export function score(
  goldPairs: Pair[],
  minedPairs: Pair[],
): { precision: string; recall: string; F1: string } {
  const [gold, mined] = [unitsOf(goldPairs), unitsOf(minedPairs)];
  const matched = (these: string[][], those: string[][]): number => {
    const exact = new Set(those.map((unit) => unit.join(' ')));
    const hits = these.filter(
      (unit) =>
        exact.has(unit.join(' ')) ||
        those.some((other) => unit.every((side, at) => areAlike(side, other[at]))),
    );
    return hits.length / (these.length || 1);
  };
  const [precision, recall] = [matched(mined, gold), matched(gold, mined)];
  const F1 = (2 * precision * recall) / (precision + recall || 1);
  return { precision: precision.toFixed(3), recall: recall.toFixed(3), F1: F1.toFixed(3) };
}
