// Mines skewed 200 dpi pictures of pages. Each book gives the pages that start at its median gold pair.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { mineBook } from '../../archive/index.js';
import { repairLigatures } from '../../archive/language/ligatures.js';
import { rowsOf } from '../../archive/layout/rows.js';
import { openBook, type BookSource } from '../../archive/pages/book.js';
import { textOfRow } from '../../archive/pages/logical-order.js';
import { readPages, type ReadOptions } from '../../archive/pages/read-pages.js';
import { dataset } from '../harness.js';
import { readPairs, score, type Pair } from '../mining/gold.js';
import { scanPages } from '../mining/scans.js';

export const slow = true;

const BOOKS = process.env.HAMZABAN_BOOKS?.split(',') ?? ['kilmeri', 'komnzo'];
const PAGES = 20;

/** In lower case, because a text layer gives small capitals so. */
async function textsOf(source: BookSource, numbers: number[], options: ReadOptions): Promise<string[]> {
  const book = await openBook(source);
  const { pages } = await readPages(book, numbers, options).finally(() => book.close());
  repairLigatures(pages);
  return pages.map(({ words }) =>
    rowsOf(words)
      .map((row) => textOfRow(row.words))
      .join(' ')
      .normalize('NFC')
      .toLowerCase(),
  );
}

export async function run(): Promise<void> {
  const rows: object[] = [];
  const all = { gold: [] as Pair[], mined: [] as Pair[], errors: 0, characters: 0 };
  for (const name of BOOKS) {
    const [pdf, folder] = [
      dataset(`grammars/${name}/book.pdf`),
      mkdtempSync(join(tmpdir(), 'hamzaban-bench-')),
    ];
    const everyPair = readPairs(dataset(`grammars/${name}/gold.tsv`)).sort((a, b) => a.page - b.page);
    const first = everyPair[everyPair.length >> 1].page;
    const numbers = Array.from({ length: PAGES }, (_, index) => first + index);
    const book = await openBook(pdf);
    await scanPages(book, numbers, folder).finally(() => book.close());

    const options = { cacheFolder: join(folder, 'cache'), filter: false };
    const start = performance.now();
    const mined = (await mineBook(folder, options)).pairs.filter(({ kind }) => kind !== 'columns');
    const seconds = (performance.now() - start) / 1000;
    const truths = await textsOf(pdf, numbers, {});
    const read = await textsOf(
      folder,
      numbers.map((number) => number - first + 1),
      options,
    );
    rmSync(folder, { recursive: true });

    const errors = truths.reduce((sum, truth, at) => sum + distance(truth, read[at]), 0);
    const characters = truths.join('').length;
    const gold = everyPair.filter(({ page }) => numbers.includes(page));
    rows.push({
      book: name,
      from: first,
      gold: gold.length,
      ...score(gold, mined),
      'CER, %': ((100 * errors) / characters).toFixed(1),
      's a page': (seconds / PAGES).toFixed(1),
    });
    all.gold.push(...gold);
    all.mined.push(...mined);
    all.errors += errors;
    all.characters += characters;
  }
  console.table([
    ...rows,
    {
      book: 'all',
      gold: all.gold.length,
      ...score(all.gold, all.mined),
      'CER, %': ((100 * all.errors) / all.characters).toFixed(1),
    },
  ]);
}
