/** A heap of candidates: the highest key first, and among equal keys the first in the input. */
export class Ranking {
  private readonly heap: Uint32Array;
  private size = 0;

  /** A candidate's key must not change while it is in the heap. */
  constructor(private readonly keys: Float64Array) {
    this.heap = new Uint32Array(keys.length);
  }

  get top(): number | undefined {
    return this.size > 0 ? this.heap[0] : undefined;
  }

  push(candidate: number): void {
    const { heap } = this;
    let at = this.size++;
    for (; at > 0 && this.before(candidate, heap[(at - 1) >> 1]); at = (at - 1) >> 1)
      heap[at] = heap[(at - 1) >> 1];
    heap[at] = candidate;
  }

  /** Takes the top away. There must be one. */
  pop(): number {
    const { heap } = this;
    const top = heap[0];
    const last = heap[--this.size];
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && this.before(heap[child + 1], heap[child])) child++;
      if (!this.before(heap[child], last)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    return top;
  }

  private before(a: number, b: number): boolean {
    return this.keys[a] > this.keys[b] || (this.keys[a] === this.keys[b] && a < b);
  }
}
