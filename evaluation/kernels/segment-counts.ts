// The counts of one segment. The caller writes its texts as UTF-16, a line each with the output first, at the
// address that `reserve` gives. Results lie in memory until the next `reserve`.
import { ngramMatches } from './segment-counts/ngram-matches';
import { Ints, Line, readLines } from './segment-counts/symbols';
import { edits } from './segment-counts/ter';

const BLEU_ORDERS = 4;
const CHARACTER_ORDERS = 6;
const WORD_ORDERS = 2;

let text: usize = 0;
let units = 0;

export function reserve(length: i32): usize {
  heap.reset();
  units = length;
  text = heap.alloc(length * 2);
  return text;
}

/** The closest reference length, then the matches of each order, then the output's n-grams of each. */
export function countBleu(): Ints {
  const lines = readLines(text, units, false);
  const output = lines[0].words;
  const references = new StaticArray<Ints>(lines.length - 1);
  let closest = lines[1].words.length;
  for (let index = 0; index < references.length; index++) {
    references[index] = lines[index + 1].words;
    const length = references[index].length;
    const gain = abs(closest - output.length) - abs(length - output.length);
    if (gain > 0 || (gain === 0 && length < closest)) closest = length;
  }
  const matches = ngramMatches(output, references, BLEU_ORDERS);
  const counts = new StaticArray<i32>(1 + 2 * BLEU_ORDERS);
  counts[0] = closest;
  for (let order = 0; order < BLEU_ORDERS; order++) {
    counts[1 + order] = matches[order];
    counts[1 + BLEU_ORDERS + order] = max(0, output.length - order);
  }
  return counts;
}

function countOrders(output: Ints, reference: Ints, orders: i32, counts: Ints, at: i32): i32 {
  const matches = ngramMatches(output, [reference], orders);
  for (let order = 0; order < orders; order++) {
    // An order that the reference is too short for is not held against the output.
    counts[at++] = reference.length > order ? max(0, output.length - order) : 0;
    counts[at++] = max(0, reference.length - order);
    counts[at++] = matches[order];
  }
  return at;
}

/** For each reference and each order, characters first: the output's n-grams, the reference's, and the matches. */
export function countChrf(): Ints {
  const lines = readLines(text, units, true);
  const counts = new StaticArray<i32>((lines.length - 1) * (CHARACTER_ORDERS + WORD_ORDERS) * 3);
  for (let index = 1, at = 0; index < lines.length; index++) {
    at = countOrders(lines[0].characters, lines[index].characters, CHARACTER_ORDERS, counts, at);
    at = countOrders(lines[0].words, lines[index].words, WORD_ORDERS, counts, at);
  }
  return counts;
}

/** The fewest edits to any reference, and the words of all of them. */
export function countTer(): Ints {
  const lines = readLines(text, units, false);
  let fewest = i32.MAX_VALUE;
  let words = 0;
  for (let index = 1; index < lines.length; index++) {
    fewest = min(fewest, edits(lines[0].words, lines[index].words));
    words += lines[index].words.length;
  }
  return [fewest, words];
}

/** Of one line, as chrF++ reads it: the numbers of characters and of words, the characters, and each word's bounds. */
export function chrfSymbols(): Ints {
  const line: Line = readLines(text, units, true)[0];
  const sizes: Ints = [line.characters.length, line.words.length];
  return sizes.concat<Ints>(line.characters).concat<Ints>(line.bounds);
}
