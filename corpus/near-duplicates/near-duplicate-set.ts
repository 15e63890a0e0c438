import { matchKey } from '../../text/match-key.js';
import { codePointLength, Kernel, longestPartner, shortestPartner } from './kernel.js';

interface EntryList {
  address: number;
  bytes: number;
  capacity: number;
}

/**
 * A growing set that tells whether a text is near any of its own. A look-up takes a few microseconds per 10,000
 * texts; to check one large list against another, `findNearDuplicates` is faster.
 */
export class NearDuplicateSet {
  private readonly kernel = new Kernel();
  private readonly listOfLength = new Map<number, EntryList>();
  private added = 0;

  constructor(texts: Iterable<string> = []) {
    for (const text of texts) this.add(text);
  }

  /** How many times `add` was called. */
  get size(): number {
    return this.added;
  }

  add(text: string): void {
    const { kernel } = this;
    const key = matchKey(text);
    const position = this.added++;
    if (!key) return;
    const length = codePointLength(key);
    const list = this.listOfLength.get(length) ?? { address: 0, bytes: 0, capacity: 0 };
    this.listOfLength.set(length, list);
    if (list.bytes === list.capacity) {
      list.capacity = Math.max(list.capacity * 2, kernel.entryBytes * 4);
      const address = kernel.allocate(list.capacity);
      kernel.bytes.copyWithin(address, list.address, list.address + list.bytes);
      list.address = address;
    }
    kernel.run.writeEntry(list.address + list.bytes, kernel.store(key, position));
    list.bytes += kernel.entryBytes;
  }

  /** The position, in order of adding, of a text that is the same or nearly so; -1 if there is none. */
  find(text: string): number {
    const key = matchKey(text);
    const length = codePointLength(key);
    const query = this.kernel.borrow(key, 0);
    for (let other = shortestPartner(length); other <= longestPartner(length); other++) {
      const list = this.listOfLength.get(other);
      const found = list ? this.kernel.run.firstNear(query, list.address, list.address + list.bytes) : -1;
      if (found >= 0) return found;
    }
    return -1;
  }

  has(text: string): boolean {
    return this.find(text) >= 0;
  }
}
