// TER's search is a heuristic, so equal scores need sacreBLEU's limits and its order of preference.
import { BandedDistance } from './banded-distance';
import { Ints } from './symbols';

const LONGEST_PHRASE = 10;
const FARTHEST_SHIFT = 50;
const MOST_SHIFTS_TRIED = 1000;

/**
 * A shift moves `length` words from `start` to just before the word that is now at `target`. It is packed so that
 * the preferred one is the lowest: longest, then earliest, then with the earliest target.
 */
function pack(start: i32, length: i32, target: i32): u64 {
  return (u64(LONGEST_PHRASE - length) << 48) | (u64(start) << 24) | u64(target);
}

/** Takes the shift that saves most, for as long as one saves anything. */
export function edits(given: Ints, reference: Ints): i32 {
  if (given.length === 0 || reference.length === 0) return given.length + reference.length;
  const table = new BandedDistance(reference, given.length);
  const output = given.slice<Ints>();
  const moved = given.slice<Ints>();
  const best = given.slice<Ints>();
  const candidates: u64[] = [];
  let shifts = 0;
  let budget = MOST_SHIFTS_TRIED;
  while (true) {
    const distance = table.settle(output);
    candidates.length = 0;
    findShifts(output, reference, table, budget, candidates);
    budget -= candidates.length;
    if (budget <= 0) return shifts + distance;

    candidates.sort();
    let least = distance;
    for (let index = 0; index < candidates.length; index++) {
      const shift = candidates[index];
      if (index > 0 && shift === candidates[index - 1]) continue;
      const length = LONGEST_PHRASE - i32(shift >> 48);
      const start = i32(shift >> 24) & 0xffffff;
      const target = i32(shift) & 0xffffff;
      // Deleting and inserting the phrase would undo the shift, so it saves at most twice its length.
      if (table.isUnbanded && distance - 2 * length >= least) break;
      const to = target > start + length ? target - length : min(target, output.length - length);
      copy(output, 0, moved, 0, output.length);
      if (to < start) copy(output, to, moved, to + length, start - to);
      else copy(output, start + length, moved, start, to - start);
      copy(output, start, moved, to, length);
      const after = table.tryChange(moved, min(start, to));
      if (after >= least) continue;
      least = after;
      copy(moved, 0, best, 0, output.length);
    }
    if (least === distance) return shifts + distance;
    copy(best, 0, output, 0, output.length);
    shifts++;
  }
}

function copy(source: Ints, from: i32, destination: Ints, to: i32, count: i32): void {
  memory.copy(changetype<usize>(destination) + to * 4, changetype<usize>(source) + from * 4, count * 4);
}

/** Phrases that occur in the reference and are wrong on both sides, each with the places where it might go. */
function findShifts(output: Ints, reference: Ints, table: BandedDistance, budget: i32, shifts: u64[]): void {
  const partner = table.partner;
  for (let start = 0; start < output.length && shifts.length < budget; start++) {
    const farthest = min(reference.length - 1, start + FARTHEST_SHIFT);
    for (let twin = max(0, start - FARTHEST_SHIFT); twin <= farthest; twin++) {
      const longest = min(LONGEST_PHRASE, min(output.length - start, reference.length - twin));
      let wrongHere = false;
      let wrongThere = false;
      for (let last = 0; last < longest && output[start + last] === reference[twin + last]; last++) {
        wrongHere = wrongHere || table.outputWrong[start + last];
        wrongThere = wrongThere || table.referenceWrong[twin + last];
        if (!wrongHere || !wrongThere || (partner[twin] >= start && partner[twin] <= start + last)) continue;
        for (let after = twin - 1, previous = -1; after <= twin + last; after++) {
          const target = after < 0 ? 0 : partner[after] + 1;
          if (target !== previous) shifts.push(pack(start, last + 1, target));
          previous = target;
        }
      }
    }
  }
}
