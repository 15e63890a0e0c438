import { Ints } from './symbols';

const BEAM = 25;
const UNREACHED = 1 << 28;

/** Word edit distance to one reference, within TER's band around the diagonal, for outputs of one length. */
export class BandedDistance {
  /** For each reference word, the output word that it is set against, or else the one before its gap. */
  partner: Ints;
  outputWrong: StaticArray<bool>;
  referenceWrong: StaticArray<bool>;
  /** Row i covers the columns from[i] up to to[i], and its cell j is at base[i] + j. */
  private from: Ints;
  private to: Ints;
  private base: Ints;
  private settled: Ints;
  private trial: Ints;

  constructor(
    private reference: Ints,
    private rows: i32,
  ) {
    const columns = reference.length + 1;
    const slope = f64(reference.length) / f64(rows);
    const beam = slope / 2 > BEAM ? i32(ceil(slope / 2 + BEAM)) : BEAM;
    const from = new StaticArray<i32>(rows + 1);
    const to = new StaticArray<i32>(rows + 1);
    const base = new StaticArray<i32>(rows + 1);
    to[0] = columns;
    for (let row = 1; row <= rows; row++) {
      const diagonal = i32(f64(row) * slope);
      from[row] = max(0, diagonal - beam);
      to[row] = min(columns, diagonal + beam);
    }
    // Each row is padded with the unreached cells that its neighbours read, so the inner loop has no checks.
    let size = 0;
    for (let row = 0; row <= rows; row++) {
      base[row] = size + 1 - from[row];
      size += 1 + max(to[row], to[min(rows, row + 1)]) - from[row];
    }
    const settled = new StaticArray<i32>(size).fill(UNREACHED);
    for (let column = 0; column < columns; column++) settled[base[0] + column] = column;
    this.from = from;
    this.to = to;
    this.base = base;
    this.settled = settled;
    this.trial = settled.slice<Ints>();
    this.partner = new StaticArray<i32>(reference.length);
    this.outputWrong = new StaticArray<bool>(rows);
    this.referenceWrong = new StaticArray<bool>(reference.length);
  }

  /** True when the band covers every cell, so that this is the true edit distance. */
  get isUnbanded(): bool {
    return this.reference.length < BEAM;
  }

  /** Aligns the output as it now stands, and returns its distance. */
  settle(output: Ints): i32 {
    const distance = this.fill(this.settled, output, 0);
    const cells = this.settled;
    this.partner.fill(-1);
    this.outputWrong.fill(true);
    this.referenceWrong.fill(true);
    // Of equally short paths, this takes a match or substitution first, then an extra output word.
    for (let row = this.rows, column = this.reference.length; row > 0 && column > 0;) {
      const cost = cells[this.base[row] + column];
      const above = this.base[row - 1] + column;
      const differ = output[row - 1] !== this.reference[column - 1];
      if (cost === cells[above - 1] + i32(differ)) {
        row--;
        column--;
        this.partner[column] = row;
        this.outputWrong[row] = differ;
        this.referenceWrong[column] = differ;
      } else if (cost === cells[above] + 1) row--;
      else this.partner[--column] = row - 1;
    }
    return distance;
  }

  /** The distance of an output that equals the settled one in its first `unchanged` words. */
  tryChange(output: Ints, unchanged: i32): i32 {
    return this.fill(this.trial, output, unchanged);
  }

  private fill(cells: Ints, output: Ints, unchanged: i32): i32 {
    const reference = this.reference;
    let previous = this.settled;
    for (let row = unchanged + 1; row <= this.rows; row++) {
      const word = output[row - 1];
      const here = this.base[row];
      const above = this.base[row - 1];
      let column = this.from[row];
      let left = UNREACHED;
      if (column === 0) {
        left = previous[above] + 1;
        cells[here + column++] = left;
      }
      let corner = previous[above + column - 1];
      for (const end = this.to[row]; column < end; column++) {
        const up = previous[above + column];
        left = min(min(corner + i32(word !== reference[column - 1]), up + 1), left + 1);
        cells[here + column] = left;
        corner = up;
      }
      previous = cells;
    }
    return previous[this.base[this.rows] + reference.length];
  }
}
