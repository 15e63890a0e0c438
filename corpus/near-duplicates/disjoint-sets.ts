/** Groups of the numbers below a size. Each group is named by its least member. */
export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).map((_, member) => member);
  }

  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  unite(one: number, other: number): void {
    const [first, second] = [this.find(one), this.find(other)];
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }

  /** Each member's group. */
  groups(): Int32Array {
    return this.parents.map((_, member) => this.find(member));
  }
}
