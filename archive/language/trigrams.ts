const SLOTS = 1 << 17;

function eachTrigram(words: string[], visit: (slot: number) => void): void {
  for (const word of words)
    for (let at = 0, a = 32, b = 32; at <= word.length; at++) {
      const c = at < word.length ? word.charCodeAt(at) : 32;
      visit(Math.imul(Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b) ^ c, 0xc2b2ae35) >>> 15);
      [a, b] = [b, c];
    }
}

/** Scores words by how common their trigrams are in a body of text. */
export function familiarityTo(passages: string[][]): (words: string[]) => number {
  const counts = new Float32Array(SLOTS);
  for (const words of passages) eachTrigram(words, (slot) => counts[slot]++);
  return (words) => {
    let [sum, count] = [0, 0];
    eachTrigram(words, (slot) => ((sum += Math.log1p(counts[slot])), count++));
    return sum / (count || 1);
  };
}

/** Tells two bodies of text apart by their letter trigrams (naive Bayes). */
export class Contrast {
  private readonly weights = new Float32Array(SLOTS);

  /** Each body is a list of passages, and each passage a list of words. */
  constructor(first: string[][], second: string[][]) {
    const [ours, theirs] = [first, second].map((passages) => {
      const counts = new Float32Array(SLOTS);
      let total = 1;
      for (const words of passages) eachTrigram(words, (slot) => (counts[slot]++, total++));
      return { counts, total };
    });
    // One floor for both, so that a trigram that neither has says nothing.
    const floor = 0.5 / Math.min(ours.total, theirs.total);
    for (let slot = 0; slot < SLOTS; slot++)
      if (ours.counts[slot] || theirs.counts[slot])
        this.weights[slot] = Math.log(
          (ours.counts[slot] / ours.total + floor) / (theirs.counts[slot] / theirs.total + floor),
        );
  }

  /** Mean log odds of a trigram: above zero for the first body, below for the second. */
  leaning(words: string[]): number {
    let [sum, count] = [0, 0];
    eachTrigram(words, (slot) => ((sum += this.weights[slot]), count++));
    return count === 0 ? 0 : sum / count;
  }
}
