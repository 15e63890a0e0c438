import { seededRandom } from '../corpus/random.js';

/**
 * Makes any number of sentences like the given ones, by a chain in which each word depends on the one before.
 * They have real lengths, openings and phrases, which is what loads a near-duplicate index, and short ones recur.
 */
export function sentenceMaker(sentences: string[], seed: number): () => string {
  const followers = new Map<string, string[]>();
  const sizes: number[] = [];
  for (const sentence of sentences) {
    const words = sentence.split(' ').filter(Boolean);
    sizes.push(words.length);
    words.forEach((word, at) => {
      const before = words[at - 1] ?? '';
      if (!followers.get(before)?.push(word)) followers.set(before, [word]);
    });
  }
  const random = seededRandom(seed);
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];
  return () => {
    let word = '';
    const next = (): string => (word = pick(followers.get(word) ?? followers.get('')!));
    return Array.from({ length: Math.max(4, pick(sizes)) }, next).join(' ');
  };
}
