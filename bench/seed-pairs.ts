import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { readTable } from '../corpus/formats/index.js';
import type { SeedPair } from '../selection/index.js';
import { dataset } from './harness.js';

/** The pairs of one of the seed corpora, such as `mizan-en-fa`. */
export async function seedPairs(name: string): Promise<SeedPair[]> {
  const { rows } = await readTable(dataset(`seed/${name}.tsv`));
  return rows.map(({ cells: [reference, pivot] }) => ({ reference, pivot }));
}

/** A path for a working file of the selection suites. */
export function workFile(name: string): string {
  mkdirSync('.cache/bench-selection', { recursive: true });
  return resolve('.cache/bench-selection', name);
}
