import { ALL_ORDERS, CHARACTER_ORDERS, fScore } from '../metrics/chrf.js';
import { runKernel } from '../metrics/counting.js';
import { ABSENT, NgramDictionary } from './ngram-dictionary.js';

export interface Ranked {
  index: number;
  score: number;
}

const CHARACTER_ROOT = 0;
const WORD_ROOT = 1;

/** How many n-grams a text has of one of the eight orders: characters first, then words. */
function ngramsOfOrder(order: number, characters: number, words: number): number {
  return Math.max(0, order < CHARACTER_ORDERS ? characters - order : words - (order - CHARACTER_ORDERS));
}

const byRank = (a: Ranked, b: Ranked): number => b.score - a.score || a.index - b.index;

/**
 * Ranks texts by sentence chrF++, each as an output with the query as its reference. Exact.
 *
 * The second occurrence of an n-gram in a text is a term of its own, as is the third. Clipped matches are then
 * simply shared terms, which an inverted index counts.
 */
export class ChrfIndex {
  private readonly vocabulary = new Map<string, number>();
  private readonly dictionary = new NgramDictionary(2);
  private readonly characters: Int32Array;
  private readonly words: Int32Array;
  /** The texts that have term t are postings[starts[t]] up to postings[starts[t + 1]]. */
  private readonly starts: Int32Array;
  private readonly postings: Int32Array;
  private readonly matches: Int32Array;
  /** Occurrences of each n-gram in the text being read; zero between texts. */
  private seen = new Int32Array(0);

  constructor(texts: readonly string[]) {
    this.characters = new Int32Array(texts.length);
    this.words = new Int32Array(texts.length);
    this.matches = new Int32Array(texts.length * ALL_ORDERS);
    const termsByText = texts.map((text, index) => {
      const { terms, characters, words } = this.read(text, true);
      this.characters[index] = characters;
      this.words[index] = words;
      return terms;
    });

    const starts = new Int32Array(this.dictionary.size + 1);
    for (const terms of termsByText) for (let at = 0; at < terms.length; at++) starts[terms[at]]++;
    for (let term = 1; term < starts.length; term++) starts[term] += starts[term - 1];
    const postings = new Int32Array(starts[starts.length - 1]);
    termsByText.forEach((terms, index) => {
      for (let at = 0; at < terms.length; at++) postings[--starts[terms[at]]] = index;
    });
    this.starts = starts;
    this.postings = postings;
  }

  /** The best `count` texts, best first. Ties go to the earlier text. */
  search(query: string, count: number): Ranked[] {
    if (count <= 0) return [];
    const { terms, characters, words } = this.read(query, false);
    const { matches, postings, starts } = this;
    const texts = this.words.length;
    const counts = new Int32Array(ALL_ORDERS * 3);
    matches.fill(0);
    for (let order = 0, at = 0; order < ALL_ORDERS; order++) {
      counts[order * 3 + 1] = ngramsOfOrder(order, characters, words);
      for (const last = at + counts[order * 3 + 1]; at < last; at++) {
        if (terms[at] === ABSENT) continue;
        const end = starts[terms[at] + 1];
        for (let posting = starts[terms[at]]; posting < end; posting++)
          matches[order * texts + postings[posting]]++;
      }
    }

    let best: Ranked[] = [];
    for (let index = 0, bar = -1; index < texts; index++) {
      for (let order = 0; order < ALL_ORDERS; order++) {
        counts[order * 3] = ngramsOfOrder(order, this.characters[index], this.words[index]);
        counts[order * 3 + 2] = matches[order * texts + index];
      }
      const score = fScore(counts, ALL_ORDERS);
      if (score <= bar || best.push({ index, score }) < count * 2) continue;
      best = best.sort(byRank).slice(0, count);
      bar = best[count - 1].score;
    }
    return best.sort(byRank).slice(0, count);
  }

  private symbolsOf(text: string, add: boolean): { characters: Int32Array; words: Int32Array } {
    const { vocabulary } = this;
    const found = runKernel('chrfSymbols', text, []);
    const bounds = 2 + found[0];
    const words = new Int32Array(found[1]);
    for (let at = 0; at < words.length; at++) {
      const word = text.slice(found[bounds + at * 2], found[bounds + at * 2 + 1]);
      if (add && !vocabulary.has(word)) vocabulary.set(word, vocabulary.size);
      words[at] = vocabulary.get(word) ?? vocabulary.size;
    }
    return { characters: found.subarray(2, bounds), words };
  }

  /** A text's terms, order by order. Unless they are to be added, the unknown ones are ABSENT. */
  private read(text: string, add: boolean): { terms: Int32Array; characters: number; words: number } {
    const { dictionary } = this;
    const { characters, words } = this.symbolsOf(text, add);
    const sizes = Array.from({ length: ALL_ORDERS }, (_, order) =>
      ngramsOfOrder(order, characters.length, words.length),
    );
    const grams = new Int32Array(sizes.reduce((sum, size) => sum + size));
    for (let order = 0, start = 0; order < ALL_ORDERS; start += sizes[order++]) {
      const ofWords = order >= CHARACTER_ORDERS;
      const symbols = ofWords ? words : characters;
      const last = ofWords ? order - CHARACTER_ORDERS : order;
      const root = ofWords ? WORD_ROOT : CHARACTER_ROOT;
      for (let at = 0; at < sizes[order]; at++) {
        const prefix = last === 0 ? root : grams[start - sizes[order - 1] + at];
        const symbol = symbols[at + last];
        grams[start + at] = add ? dictionary.add(prefix, symbol) : dictionary.find(prefix, symbol);
      }
    }

    if (this.seen.length < dictionary.size) this.seen = new Int32Array(dictionary.size * 2);
    const { seen } = this;
    const terms = grams.slice();
    for (let at = 0; at < grams.length; at++) {
      // No symbol is negative, so a repeat can be filed as the n-gram followed by minus its number.
      const repeat = grams[at] === ABSENT ? 0 : seen[grams[at]]++;
      if (repeat > 0)
        terms[at] = add ? dictionary.add(grams[at], -repeat) : dictionary.find(grams[at], -repeat);
    }
    for (let at = 0; at < grams.length; at++) if (grams[at] !== ABSENT) seen[grams[at]] = 0;
    return { terms, characters: characters.length, words: words.length };
  }
}
