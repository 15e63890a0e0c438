import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SACREBLEU_VERSION } from '../evaluation/scoring-settings.js';
import { dataset, timePython } from './harness.js';

export const PACKAGES = [`sacrebleu==${SACREBLEU_VERSION}`, 'sentencepiece'];
export const PARME_LANGUAGES = ['BQI', 'GLK', 'HAC', 'LKI', 'MZN', 'SDH', 'TLY', 'ZZA'];

/** One column of a published TSV, as it stands in the file. */
export function rawColumn(path: string, column: number): string[] {
  const lines = readFileSync(dataset(path), 'utf8').replace(/\n$/, '').split(/\r?\n/);
  return lines.slice(1).map((line) => line.split('\t')[column] ?? '');
}

export function parmeOutputs(system: string, language: string): { references: string[]; outputs: string[] } {
  const path = `parme/system-outputs/${system}/${language}_translations.tsv`;
  return { references: rawColumn(path, 1), outputs: rawColumn(path, 2) };
}

export function inScratch<Result>(work: (write: (name: string, text: string) => string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'hamzaban-bench-'));
  try {
    return work((name, text) => {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Gives JSON to a script in bench/peers, and returns what it prints. */
export function askPeer<Answer>(script: string, job: unknown): Answer {
  return inScratch((write) => {
    const { stdout } = timePython(
      [`bench/peers/${script}`, write('job.json', JSON.stringify(job))],
      PACKAGES,
    );
    return JSON.parse(stdout) as Answer;
  });
}
