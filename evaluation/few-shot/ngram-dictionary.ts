export const ABSENT = -1;

/** Gives each pair (an id, a symbol) the next free id, which makes it a trie of n-grams in one flat table. */
export class NgramDictionary {
  /** Three numbers a slot: prefix, symbol and id. No id is zero, which marks an empty slot. */
  private slots = new Int32Array(3 << 12);
  private mask = (1 << 12) - 1;

  /** Ids below `size` are left to the caller, as roots. */
  constructor(public size: number) {}

  find(prefix: number, symbol: number): number {
    return this.slots[this.slotOf(prefix, symbol) + 2] || ABSENT;
  }

  add(prefix: number, symbol: number): number {
    const slot = this.slotOf(prefix, symbol);
    if (this.slots[slot + 2] !== 0) return this.slots[slot + 2];
    this.put(slot, prefix, symbol, this.size++);
    if (this.size * 2 > this.mask) this.grow();
    return this.size - 1;
  }

  private slotOf(prefix: number, symbol: number): number {
    const { slots, mask } = this;
    const hash = Math.imul(Math.imul(prefix, 0x2c1b3c6d) + symbol, 0x9e3779b1);
    for (let index = hash ^ (hash >>> 15); ; index++) {
      const slot = (index & mask) * 3;
      if (slots[slot + 2] === 0 || (slots[slot] === prefix && slots[slot + 1] === symbol)) return slot;
    }
  }

  private put(slot: number, prefix: number, symbol: number, id: number): void {
    this.slots[slot] = prefix;
    this.slots[slot + 1] = symbol;
    this.slots[slot + 2] = id;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.mask = this.mask * 2 + 1;
    for (let at = 0; at < old.length; at += 3)
      if (old[at + 2] !== 0) this.put(this.slotOf(old[at], old[at + 1]), old[at], old[at + 1], old[at + 2]);
  }
}
