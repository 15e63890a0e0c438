import {
  type ScoreOptions,
  scoreSystems,
  type Segment,
  type System,
  type SystemScores,
} from '../../evaluation/index.js';

export function run({
  segments,
  systems,
  options,
}: {
  segments: Segment[];
  systems: System[];
  options: ScoreOptions;
}): Promise<SystemScores[]> {
  return scoreSystems(segments, systems, options);
}
