/** About a second and a half of work for one core: the most that a kill loses, and the step of the progress. */
const MAX_GROUP_COST = 50_000;
/** Below this, starting another process takes longer than the work. */
const MIN_GROUP_COST = 8_000;
/** So that cores finish together. */
const GROUPS_PER_THREAD = 8;
/** The start and end tokens of a text, in characters. */
const COST_PER_TEXT = 8;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Divides texts into groups of equal cost. A group's texts are alike in length, so that its batches come out full. */
export function workGroups(texts: readonly string[], positions: number[], threads: number): number[][] {
  const costOf = (position: number): number => texts[position].length + COST_PER_TEXT;
  const total = positions.reduce((sum, position) => sum + costOf(position), 0);
  const limit = Math.min(MAX_GROUP_COST, Math.max(MIN_GROUP_COST, total / threads / GROUPS_PER_THREAD));
  const groups: number[][] = [];
  let cost = Infinity;
  for (const position of positions.toSorted((a, b) => costOf(a) - costOf(b))) {
    if (cost >= limit) {
      groups.push([]);
      cost = 0;
    }
    groups[groups.length - 1].push(position);
    cost += costOf(position);
  }
  // Short and long texts take turns, so the rate so far predicts the time left.
  const turn = (group: number): number => (group * GOLDEN_RATIO) % 1;
  return [...groups.keys()].sort((a, b) => turn(a) - turn(b)).map((group) => groups[group]);
}
