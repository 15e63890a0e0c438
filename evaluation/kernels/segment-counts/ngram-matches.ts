// An n-gram is the pair (its first n - 1 symbols, its last symbol), and its id is that pair's slot in a hash
// table. So no n-gram is ever built, and a position is dropped as soon as the other side lacks its n-gram.
import { Ints } from './symbols';

const PREFIX = 0;
const SYMBOL = 1;
const IN_OUTPUT = 2;
const MATCHED = 3;
/** The reference that is being counted, and the n-gram's count in it. */
const READER = 4;
const IN_READER = 5;
const FIELDS = 8;
const DROPPED = -1;

function tableSize(entries: i32): i32 {
  return FIELDS << (33 - clz(entries));
}

/** The slot that holds the pair, or the empty one where it belongs. */
function slotOf(slots: Ints, mask: i32, prefix: i32, symbol: i32): i32 {
  let slot = ((((prefix * 0x2c1b3c6d + symbol) * 0x297a2d39) >>> 12) * FIELDS) & mask;
  while (
    slots[slot + IN_OUTPUT] !== 0 &&
    (slots[slot + PREFIX] !== prefix || slots[slot + SYMBOL] !== symbol)
  )
    slot = (slot + FIELDS) & mask;
  return slot;
}

/**
 * For each order from 1 up, how many of the output's n-grams are in a reference. An n-gram counts no more often
 * than it occurs in any one reference.
 */
export function ngramMatches(output: Ints, references: StaticArray<Ints>, orders: i32): Ints {
  let positions = output.length;
  for (let index = 0; index < references.length; index++) positions += references[index].length;
  // For each position of the output, then of each reference, the id of the n-gram that starts there.
  const grams = new StaticArray<i32>(positions);
  const slots = new StaticArray<i32>(tableSize(output.length));
  const matches = new StaticArray<i32>(orders);

  for (let last = 0, live = output.length; last < orders && live > 0; last++) {
    const mask = tableSize(live) - 1;
    if (last > 0) slots.fill(0, 0, mask + 1);
    for (let at = 0; at + last < output.length; at++) {
      if (grams[at] === DROPPED) continue;
      const slot = slotOf(slots, mask, grams[at], output[at + last]);
      slots[slot + PREFIX] = grams[at];
      slots[slot + SYMBOL] = output[at + last];
      slots[slot + IN_OUTPUT]++;
      grams[at] = slot;
    }

    for (
      let index = 0, offset = output.length;
      index < references.length;
      offset += references[index++].length
    ) {
      const reference = references[index];
      for (let at = 0; at + last < reference.length; at++) {
        if (grams[offset + at] === DROPPED) continue;
        const slot = slotOf(slots, mask, grams[offset + at], reference[at + last]);
        grams[offset + at] = slots[slot + IN_OUTPUT] === 0 ? DROPPED : slot;
        if (slots[slot + MATCHED] === slots[slot + IN_OUTPUT]) continue;
        const count = slots[slot + READER] === index ? slots[slot + IN_READER] + 1 : 1;
        slots[slot + READER] = index;
        slots[slot + IN_READER] = count;
        if (count <= slots[slot + MATCHED]) continue;
        slots[slot + MATCHED] = count;
        matches[last]++;
      }
    }

    live = 0;
    for (let at = 0; at + last + 1 < output.length; at++) {
      if (grams[at] !== DROPPED && slots[grams[at] + MATCHED] > 0) live++;
      else grams[at] = DROPPED;
    }
  }
  return matches;
}
