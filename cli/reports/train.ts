import { join } from 'node:path';
import type { Recipe } from '../../evaluation/training/presets.js';
import { train, type TrainOptions, type TrainReport } from '../../evaluation/training/train.js';
import { columns } from '../columns.js';
import { count, printReport, ProgressLine } from '../output.js';
import { describeScores } from './score-table.js';

export interface TrainFlags extends Omit<TrainOptions, 'out'>, Partial<Recipe> {
  out?: string;
  lang?: string[];
  json?: boolean;
}

const LEAKS_FOUND = 1;

function describeInput({ languages, plan, valAsTrain, counts }: TrainReport): (string | false)[] {
  const counted = (number: number, what: string): string | false =>
    number > 0 && `${what}: ${count(number)}.`;
  return [
    `${plan.model}, ${plan.steps > 0 ? `${count(plan.steps)} updates of ${count(plan.batch)} rows` : 'zero-shot'}\n`,
    columns([
      ['', 'Train', 'Val', 'Test'],
      ...languages.map(({ token, train, val, test }) => [token, train, val, test]),
    ]),
    '',
    valAsTrain.length > 0 && `Trained on val, for want of a train set: ${valAsTrain.join(', ')}.`,
    counted(counts.valDropped, 'Val rows left out, as their groups are trained on'),
    counted(counts.empty, 'Rows left out for an empty side'),
    counted(counts.trainDropped, 'Training rows left out, as they match a test row'),
    counted(counts.augmented, 'Augmented rows added'),
    counted(counts.augmentedDropped, 'Augmented rows left out, as they match a val or test row'),
  ];
}

function describeAudit({ leakedTestRows, leakExamples, status, plan }: TrainReport): (string | false)[] {
  if (leakedTestRows === 0) return [plan.steps > 0 && 'No test row matches the training input.'];
  return [
    `Test rows that match the training input: ${count(leakedTestRows)}.`,
    ...leakExamples.map(
      ({ test, train }) => `  ${test.file}:${test.line} matches ${train.file}:${train.line}`,
    ),
    status === 'refused' &&
      'Nothing was trained. --leaks drop leaves those training rows out; --leaks keep trains on them and scores the clean rows apart.',
  ];
}

function describeRun({ run, out, status, scores }: TrainReport): (string | false)[] {
  if (!run)
    return [
      status === 'prepared' && `The input is in ${out}. Without --dry-run, the same command starts the run.`,
    ];
  const { clones, training, unknownLetters } = run;
  const span = (name: string, losses: { loss: number | null }[] = []): string | false =>
    losses.length > 0 &&
    `${name} loss: ${[losses[0], losses.at(-1)!].map(({ loss }) => loss?.toFixed(3) ?? 'NaN').join(' to ')}.`;
  const added = Object.entries(clones).map(([token, source]) => `${token} from ${source}`);
  const unknown = Object.entries(unknownLetters).map(([letter, times]) => `${letter} (${count(times)})`);
  return [
    added.length > 0 && `Tokens cloned: ${added.join(', ')}.`,
    unknown.length > 0 &&
      `Characters that the model lacks: ${unknown.slice(0, 15).join(' ')}. hamzaban normalize can respell them.`,
    span('Training', training?.trainLoss),
    span('Validation', training?.valLoss),
    !!training?.cutRows && `Training rows that reach --max-length: ${count(training.cutRows)}.`,
    !!training && `The model is in ${join(out, 'model')}.`,
    !!scores && `The translations are in ${join(out, 'translations')}.\n\n${describeScores([scores], [])}`,
  ];
}

export async function runTrain(release: string, flags: TrainFlags): Promise<void> {
  const { model, epochs, steps, batch, learningRate, loraRank, temperature } = flags;
  const progress = new ProgressLine();
  // Python must not outlive the command when a job scheduler ends it.
  const stop = new AbortController();
  process.once('SIGTERM', () => stop.abort());
  const report = await train(release, {
    ...flags,
    out: flags.out ?? join('runs', flags.preset),
    languages: flags.lang,
    changes: { model, epochs, steps, batch, learningRate, loraRank, temperature },
    signal: stop.signal,
    onProgress: (...state) => progress.update(...state),
    onLaunch: () => progress.end(),
  }).finally(() => progress.end());
  printReport(report, flags, () =>
    [describeInput, describeAudit, describeRun]
      .flatMap((describe) => describe(report))
      .filter((line) => line !== false)
      .join('\n'),
  );
  if (report.status === 'refused') process.exitCode = LEAKS_FOUND;
}
