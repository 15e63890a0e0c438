import { join, resolve } from 'node:path';
import { writeAtomically, writeTable } from '../../corpus/formats/index.js';
import { cleanText } from '../../text/clean.js';
import { scoreSystems, type SystemScores } from '../score-systems.js';
import { PRESETS } from '../scoring-settings.js';
import { launchRecipe, type LaunchOptions } from './launch.js';
import { type PreparedRun, prepareRun, type RunSettings, sidesOfRow } from './prepare-run.js';
import { type Plan, type RecipeResult, takeResult, writeRun } from './run-folder.js';

export interface TrainOptions extends RunSettings, LaunchOptions {
  out: string;
  /** Prepare and audit the input, and start no Python. */
  dryRun?: boolean;
  /** From here on, Python writes to standard error. */
  onLaunch?: () => void;
}

interface Place {
  file: string;
  line: number;
}

export interface TrainReport
  extends Pick<PreparedRun, 'languages'>, Pick<PreparedRun['rows'], 'valAsTrain' | 'counts'> {
  /** A `refused` run had leaks in its input, and wrote nothing. */
  status: 'refused' | 'prepared' | 'finished';
  out: string;
  signature?: string;
  plan: Plan;
  leakedTestRows: number;
  leakExamples: { test: Place; train: Place }[];
  run?: Omit<RecipeResult, 'translations'>;
  scores?: SystemScores;
}

const LEAK_EXAMPLES = 5;

async function scoreRun(
  { rows }: PreparedRun,
  outputs: string[],
  options: TrainOptions,
): Promise<SystemScores> {
  const { out, direction, preset, signal, onProgress } = options;
  for (const language of new Set(rows.test.map((row) => row.language)))
    await writeTable(join(out, 'translations', `${language}_translations.tsv`), {
      columns: ['source', 'reference', 'translation'],
      rows: rows.test.flatMap((row, at) =>
        row.language === language ? [[...sidesOfRow(row, direction), outputs[at]]] : [],
      ),
    });
  const segments = rows.test.map((row) => ({
    references: [sidesOfRow(row, direction)[1]],
    language: row.language,
    variety: row.variety,
    leaked: rows.leaks.has(row),
  }));
  const scoring = { ...(preset === 'archive' && PRESETS.archive), signal, onProgress };
  return (await scoreSystems(segments, [{ name: out, outputs }], scoring))[0];
}

/** Prepares and audits a run, has the recipe carry it out or resume it, and scores its translations. */
export async function train(release: string, options: TrainOptions): Promise<TrainReport> {
  const { out } = options;
  const prepared = await prepareRun(release, options);
  const { plan, examples, languages, rows } = prepared;
  const place = ({ file, line }: Place): Place => ({ file, line });
  const report: TrainReport = {
    status: 'refused',
    out,
    plan,
    languages,
    valAsTrain: rows.valAsTrain,
    counts: rows.counts,
    leakedTestRows: rows.leaks.size,
    leakExamples: [...rows.leaks]
      .slice(0, LEAK_EXAMPLES)
      .map(([test, other]) => ({ test: place(test), train: place(other) })),
  };
  if (rows.leaks.size > 0 && options.leaks !== 'keep') return report;

  const signature = await writeRun(out, plan, examples);
  if (options.dryRun) return { ...report, status: 'prepared', signature };
  let result = await takeResult(out);
  if (!result) {
    options.onLaunch?.();
    await launchRecipe(resolve(out), options);
    result = await takeResult(out);
  }
  if (!result) throw new Error('The recipe ended without a result.');
  const { translations, ...run } = result;
  const scores =
    rows.test.length > 0 ? await scoreRun(prepared, translations.map(cleanText), options) : undefined;
  const finished: TrainReport = { ...report, status: 'finished', signature, run, scores };
  await writeAtomically([[join(out, 'report.json'), [`${JSON.stringify(finished, null, 2)}\n`]]]);
  return finished;
}
