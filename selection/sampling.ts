/** At most `most` items, spread evenly over the list. */
export function evenSample<Item>(items: readonly Item[], most: number): Item[] {
  const count = Math.min(most, items.length);
  return Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)]);
}

/** The numbers from 0 up to `count`, which is left out. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, at) => at);
}
