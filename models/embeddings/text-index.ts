import { hash } from 'node:crypto';

/** A text's key is the first 128 bits of its SHA-256. */
export const KEY_WORDS = 4;
export const NONE = -1;

/** Finds texts by key, and chains equal texts together. Typed arrays keep a million texts in 30 MB. */
export class TextIndex {
  readonly keys: Int32Array;
  /** The position of the next equal text, or NONE. */
  readonly nextEqual: Int32Array;
  /** The position of one of each distinct text, ascending: the start of its chain. */
  readonly distinct: number[] = [];
  private readonly slots: Int32Array;

  constructor(texts: readonly string[]) {
    this.keys = new Int32Array(texts.length * KEY_WORDS);
    this.nextEqual = new Int32Array(texts.length).fill(NONE);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * texts.length + 1))).fill(NONE);
    const bytes = new Uint8Array(this.keys.buffer);
    texts.forEach((text, position) => {
      const digest = hash('sha256', text, 'binary');
      for (let at = 0; at < 4 * KEY_WORDS; at++) bytes[4 * KEY_WORDS * position + at] = digest.charCodeAt(at);
      const slot = this.slotOf(this.keys, position * KEY_WORDS);
      const first = this.slots[slot];
      if (first === NONE) {
        this.slots[slot] = position;
        this.distinct.push(position);
      } else {
        this.nextEqual[position] = this.nextEqual[first];
        this.nextEqual[first] = position;
      }
    });
  }

  /** The first position of the text whose key starts at `offset` in `keys`, or NONE. */
  find(keys: Int32Array, offset: number): number {
    return this.slots[this.slotOf(keys, offset)];
  }

  private slotOf(keys: Int32Array, offset: number): number {
    const mask = this.slots.length - 1;
    for (let slot = keys[offset] & mask; ; slot = (slot + 1) & mask) {
      const position = this.slots[slot];
      if (position === NONE) return slot;
      let word = 0;
      while (word < KEY_WORDS && this.keys[position * KEY_WORDS + word] === keys[offset + word]) word++;
      if (word === KEY_WORDS) return slot;
    }
  }
}
