// The files through which the command and the Python recipe talk. training/hamzaban_recipe/plan.py is the other side.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { explainFileError } from '../../corpus/formats/input.js';
import { writeAtomically } from '../../corpus/formats/index.js';
import { utf8 } from '../../corpus/formats/utf8.js';
import type { Split } from '../../corpus/splits/rows.js';
import { InputError } from '../../text/input-error.js';

export interface Plan {
  model: string;
  related: Record<string, string | null>;
  steps: number;
  batch: number;
  learning_rate: number;
  lora_rank: number | null;
  shares: Record<string, number> | null;
  max_length: number;
  beams: number;
  seed: number;
  device_batch: number;
  save_every: number;
  processes: number | null;
}

export interface Example {
  language: string;
  source_token: string;
  target_token: string;
  source: string;
  target?: string;
}

type Losses = { step: number; loss: number | null }[];

export interface RecipeResult {
  device: string;
  processes: number;
  /** The tokens that were added, each with the one it was cloned from. */
  clones: Record<string, string>;
  unknownLetters: Record<string, number>;
  training?: { resumedFrom: number | null; cutRows: number; trainLoss: Losses; valLoss: Losses };
  /** One for each test example. */
  translations: string[];
}

const SIGNATURE = 'signature.txt';
const ROWS_AT_ONCE = 200;

function* jsonLines(rows: Example[]): Generator<Buffer> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE)
    yield utf8(
      rows
        .slice(start, start + ROWS_AT_ONCE)
        .map((row) => `${JSON.stringify(row)}\n`)
        .join(''),
    );
}

/** Covers whatever changes the outcome. The rest may change between one start and the next. */
function signatureOf(plan: Plan, files: Example[][]): string {
  const hash = createHash('sha256').update(
    JSON.stringify({ ...plan, device_batch: 0, save_every: 0, processes: 0 }),
  );
  for (const rows of files) {
    for (const piece of jsonLines(rows)) hash.update(piece);
    hash.update('\0');
  }
  return hash.digest('hex').slice(0, 16);
}

/** The recipe's result, if it has finished. A refusal is thrown, and forgotten so that it can be mended. */
export async function takeResult(folder: string): Promise<RecipeResult | undefined> {
  const path = join(folder, 'result.json');
  if (!existsSync(path)) return undefined;
  const result = JSON.parse(await readFile(path, 'utf8')) as RecipeResult | { refusal: string };
  if (!('refusal' in result)) return result;
  await rm(path);
  throw new InputError(result.refusal);
}

/** Writes the recipe's input and returns its signature. It refuses a folder that holds another run's work. */
export async function writeRun(
  folder: string,
  plan: Plan,
  examples: Record<Split, Example[]>,
): Promise<string> {
  const signature = signatureOf(plan, Object.values(examples));
  const present = existsSync(folder)
    ? await readdir(folder).catch((error: unknown) => Promise.reject(explainFileError(error, folder)))
    : [];
  if (!present.includes(SIGNATURE) && present.some((name) => !name.startsWith('.')))
    throw new InputError('This folder holds other files. Give --out a new one.', { file: folder });
  const checkpoints = present.includes('checkpoints') ? await readdir(join(folder, 'checkpoints')) : [];
  const hasWork = checkpoints.length > 0 || present.includes('result.json');
  if (hasWork && (await readFile(join(folder, SIGNATURE), 'utf8')).trim() !== signature)
    throw new InputError(
      'This folder holds a run with other data or settings (see its plan.json). Repeat them to resume it, or give --out a new folder.',
      { file: folder },
    );
  await writeAtomically([[join(folder, SIGNATURE), [`${signature}\n`]]]);
  await writeAtomically([
    [join(folder, 'plan.json'), [`${JSON.stringify(plan, null, 2)}\n`]],
    ...Object.entries(examples).map(
      ([split, rows]) => [join(folder, 'data', `${split}.jsonl`), jsonLines(rows)] as const,
    ),
  ]);
  return signature;
}
