// Bootstrap resampling of a table of counts. Rows are drawn as NumPy's `default_rng(seed).choice` draws them
// (PCG64, with Lemire's bounded integers), so that intervals and p-values can be checked against sacreBLEU's.

const MULTIPLIER_HIGH = (u64(0x2360ed05) << 32) | u64(0x1fc65da4);
const MULTIPLIER_LOW = (u64(0x4385df64) << 32) | u64(0x9fccf645);
const LOW_HALF: u64 = 0xffffffff;

let stateHigh: u64 = 0;
let stateLow: u64 = 0;
let incrementHigh: u64 = 0;
let incrementLow: u64 = 0;
/** A step gives 64 bits, used as two draws. */
let spare: u32 = 0;
let hasSpare = false;

function step(): void {
  const a0 = stateLow & LOW_HALF;
  const a1 = stateLow >> 32;
  const middle = a1 * (MULTIPLIER_LOW & LOW_HALF) + ((a0 * (MULTIPLIER_LOW & LOW_HALF)) >> 32);
  const cross = a0 * (MULTIPLIER_LOW >> 32) + (middle & LOW_HALF);
  const carried = a1 * (MULTIPLIER_LOW >> 32) + (middle >> 32) + (cross >> 32);
  const high = carried + stateHigh * MULTIPLIER_LOW + stateLow * MULTIPLIER_HIGH;
  stateLow = stateLow * MULTIPLIER_LOW + incrementLow;
  stateHigh = high + incrementHigh + u64(stateLow < incrementLow);
}

export function seed(startHigh: u64, startLow: u64, streamHigh: u64, streamLow: u64): void {
  incrementHigh = (streamHigh << 1) | (streamLow >> 63);
  incrementLow = (streamLow << 1) | 1;
  stateLow = incrementLow + startLow;
  stateHigh = incrementHigh + startHigh + u64(stateLow < startLow);
  hasSpare = false;
  step();
}

function next(): u32 {
  hasSpare = !hasSpare;
  if (!hasSpare) return spare;
  step();
  const bits = rotr<u64>(stateHigh ^ stateLow, stateHigh >> 58);
  spare = u32(bits >> 32);
  return u32(bits);
}

/**
 * Draws `rows` rows and writes their sum to `totals`. A row is `rowBytes` (a multiple of 64) of 32-bit counts.
 * `weights` is room for one number a row.
 */
export function resample(table: usize, rows: u32, rowBytes: usize, weights: usize, totals: usize): void {
  memory.fill(weights, 0, rows << 2);
  const biased = (u32(0) - rows) % rows;
  for (let drawn: u32 = 0; drawn < rows;) {
    const scaled = u64(next()) * u64(rows);
    if (u32(scaled) < biased) continue;
    const weight = weights + (usize(scaled >> 32) << 2);
    store<u32>(weight, load<u32>(weight) + 1);
    drawn++;
  }
  // The table is in blocks of 16 columns, so each block is read in order with its sums in registers.
  let cell = table;
  for (let block = totals; block < totals + rowBytes; block += 64) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = weights; at < weights + (rows << 2); at += 4, cell += 64) {
      const weight = v128.load32_splat(at);
      a = i32x4.add(a, i32x4.mul(weight, v128.load(cell)));
      b = i32x4.add(b, i32x4.mul(weight, v128.load(cell, 16)));
      c = i32x4.add(c, i32x4.mul(weight, v128.load(cell, 32)));
      d = i32x4.add(d, i32x4.mul(weight, v128.load(cell, 48)));
    }
    v128.store(block, a);
    v128.store(block, b, 16);
    v128.store(block, c, 32);
    v128.store(block, d, 48);
  }
}
