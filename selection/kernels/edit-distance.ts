// AssemblyScript. Summed Levenshtein distances, bit-sliced: bit n of every vector belongs to the nth text of a
// block of 128, so one step of the recurrence fills the same cell of 128 tables.
//
// Neighbouring cells differ by -1, 0 or +1, which takes two bit planes. Vertical differences are kept as (rises,
// falls) and horizontal ones as (does not rise, falls): with that mix no negation is left, and a cell takes eight
// operations.
//
// A text is a (pointer, length) pair of u32 that points to code points.

const LANES: u32 = 128;
const CODE_POINTS: usize = 0x110000;
/** A block whose match table would be larger works out each row when it needs it. */
const TABLE_BYTES: usize = 1 << 24;

/** For each code point, the offset of its row in the match table. Row 0 matches nothing. */
const ROW_OF: usize = (__heap_base + 63) & ~63;
const TABLE: usize = ROW_OF + CODE_POINTS * 4;

let block: usize = 0;
let lanes: u32 = 0;
let rowBytes: usize = 0;
let tabled = false;

// Planes of one vector a position. They follow the caller's data.
let rises: usize = 0;
let falls: usize = 0;
let inText: usize = 0;
let spareRows: usize = 0;

/** The first address that the caller may use. */
export function freeMemory(): usize {
  return TABLE + TABLE_BYTES;
}

/** The working memory that `addSums` needs, for the length of the longest selected text. */
export function scratchBytes(longest: u32): usize {
  return 6 * 16 * (longest + 1);
}

function setLane(vector: usize, lane: u32): void {
  const byte = vector + (lane >> 3);
  store<u8>(byte, (<u32>load<u8>(byte)) | (1 << (lane & 7)));
}

function textAt(texts: usize, index: u32): usize {
  return load<u32>(texts + index * 8);
}

function lengthAt(texts: usize, index: u32): u32 {
  return load<u32>(texts + index * 8, 4);
}

function openBlock(): void {
  let used = rowBytes;
  memory.fill(inText, 0, rowBytes);
  tabled = rowBytes * 2 <= TABLE_BYTES;
  if (tabled) memory.fill(TABLE, 0, rowBytes);
  for (let lane: u32 = 0; lane < lanes; lane++) {
    const text = textAt(block, lane);
    for (let at: u32 = 0, length = lengthAt(block, lane); at < length; at++) {
      setLane(inText + at * 16, lane);
      const slot = ROW_OF + load<u32>(text + at * 4) * 4;
      if (tabled && load<u32>(slot) === 0) {
        tabled = used + rowBytes <= TABLE_BYTES;
        if (!tabled) continue;
        memory.fill(TABLE + used, 0, rowBytes);
        store<u32>(slot, used);
        used += rowBytes;
      }
      if (tabled) setLane(TABLE + load<u32>(slot) + at * 16, lane);
    }
  }
}

function closeBlock(): void {
  for (let lane: u32 = 0; lane < lanes; lane++) {
    const text = textAt(block, lane);
    for (let at: u32 = 0, length = lengthAt(block, lane); at < length; at++)
      store<u32>(ROW_OF + load<u32>(text + at * 4) * 4, 0);
  }
}

function scanForMatches(codePoint: u32, row: usize): usize {
  memory.fill(row, 0, rowBytes);
  for (let lane: u32 = 0; lane < lanes; lane++) {
    const text = textAt(block, lane);
    for (let at: u32 = 0, length = lengthAt(block, lane); at < length; at++)
      if (load<u32>(text + at * 4) === codePoint) setLane(row + at * 16, lane);
  }
  return row;
}

/** The row that tells, for each position, which texts of the block have a candidate's nth character there. */
function matches(characters: usize, nth: u32): usize {
  const codePoint = load<u32>(characters + nth * 4);
  if (tabled) return TABLE + load<u32>(ROW_OF + codePoint * 4);
  return scanForMatches(codePoint, spareRows + rowBytes * nth);
}

/**
 * Advances the column by one, two or three characters of the candidate, for a `Width` of u8, u16 or u32. Four would
 * not fit in the registers. The cell is written out each time because it has four results, and a function has one.
 */
function advance<Width>(characters: usize, firstRow: i32, endRow: i32): void {
  const row0 = matches(characters, 0);
  const row1 = sizeof<Width>() > 1 ? matches(characters, 1) : 0;
  const row2 = sizeof<Width>() > 2 ? matches(characters, 2) : 0;
  const none = i32x4.splat(0);
  let level0 = none,
    level1 = none,
    level2 = none;
  let drop0 = none,
    drop1 = none,
    drop2 = none;
  const up = rises;
  const down = falls;
  const end = min(<usize>endRow * 16, rowBytes);
  let at = <usize>max(firstRow, 0) * 16;
  if (at >= end) return;
  do {
    let rise = v128.load(up + at);
    let fall = v128.load(down + at);
    let same: v128, level: v128, drop: v128;

    same = v128.or(v128.or(v128.load(row0 + at), fall), drop0);
    level = v128.andnot(v128.or(same, rise), fall);
    drop = v128.and(same, rise);
    rise = v128.or(drop0, v128.andnot(level0, same));
    fall = v128.andnot(same, level0);
    level0 = level;
    drop0 = drop;
    if (sizeof<Width>() > 1) {
      same = v128.or(v128.or(v128.load(row1 + at), fall), drop1);
      level = v128.andnot(v128.or(same, rise), fall);
      drop = v128.and(same, rise);
      rise = v128.or(drop1, v128.andnot(level1, same));
      fall = v128.andnot(same, level1);
      level1 = level;
      drop1 = drop;
    }
    if (sizeof<Width>() > 2) {
      same = v128.or(v128.or(v128.load(row2 + at), fall), drop2);
      level = v128.andnot(v128.or(same, rise), fall);
      drop = v128.and(same, rise);
      rise = v128.or(drop2, v128.andnot(level2, same));
      fall = v128.andnot(same, level2);
      level2 = level;
      drop2 = drop;
    }
    v128.store(up + at, rise);
    v128.store(down + at, fall);
    at += 16;
  } while (at < end);
}

/** The sum of the last column's vertical differences, over the positions that each text has. */
function columnSum(): i64 {
  const up = rises;
  const down = falls;
  const masks = inText;
  let sum: i64 = 0;
  for (let at: usize = 0, end = rowBytes; at < end; at += 16) {
    const low = load<i64>(masks + at);
    const high = load<i64>(masks + at, 8);
    sum += popcnt(load<i64>(up + at) & low) + popcnt(load<i64>(up + at, 8) & high);
    sum -= popcnt(load<i64>(down + at) & low) + popcnt(load<i64>(down + at, 8) & high);
    // Leaves the first column of the next table behind.
    v128.store(up + at, v128.load(masks + at));
    v128.store(down + at, i32x4.splat(0));
  }
  return sum;
}

/**
 * No distance is more than the longer length, and a path that strays far from the diagonal costs more than that in
 * gaps alone (Ukkonen, 1985). So two corners of the table are skipped: their differences stay as they were.
 */
function distanceToBlock(text: usize, length: i32): f64 {
  const longest = <i32>lengthAt(block, 0);
  const shortest = <i32>lengthAt(block, lanes - 1);
  const below = (max(longest, length) + longest - length) >> 1;
  const above = (max(shortest, length) - shortest + length) >> 1;
  let done = 0;
  for (; done + 3 <= length; done += 3) advance<u32>(text + done * 4, done - above, done + 3 + below);
  if (length - done === 2) advance<u16>(text + done * 4, done - above, length + below);
  if (length - done === 1) advance<u8>(text + done * 4, done - above, length + below);
  return <f64>(<i64>length * lanes + columnSum());
}

/** Adds to each candidate's f64 its distances to all selected texts, which come longest first. */
export function addSums(
  candidates: usize,
  candidateCount: u32,
  selected: usize,
  selectedCount: u32,
  sums: usize,
  scratch: usize,
): void {
  for (let first: u32 = 0; first < selectedCount; first += LANES) {
    block = selected + first * 8;
    lanes = min(LANES, selectedCount - first);
    rowBytes = max(lengthAt(block, 0), 1) * 16;
    rises = scratch;
    falls = rises + rowBytes;
    inText = falls + rowBytes;
    spareRows = inText + rowBytes;
    openBlock();
    columnSum();
    for (let index: u32 = 0; index < candidateCount; index++) {
      const distance = distanceToBlock(textAt(candidates, index), lengthAt(candidates, index));
      store<f64>(sums + index * 8, load<f64>(sums + index * 8) + distance);
    }
    closeBlock();
  }
}
