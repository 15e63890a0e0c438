import { seededRandom, shuffle } from '../../corpus/random.js';
import type { Basket, Pool } from '../basket.js';
import { range } from '../sampling.js';

/** Offers candidates in a seeded random order, up to the end of `lastBatch`. Returns those that were not offered. */
export async function pickAtRandom(
  pool: Pool,
  basket: Basket,
  lastBatch: number = Infinity,
): Promise<number[]> {
  const order = shuffle(range(pool.pairs.length), seededRandom(pool.settings.seed));
  let next = 0;
  while (next < order.length && !basket.full && basket.batch <= lastBatch) {
    basket.offer(order[next++], null);
    if (pool.pace.due()) await pool.pace.rest();
  }
  return order.slice(next);
}
