// What `normalize` and `transliterate` share: where the text comes from, and how the result is told.
import type { Command } from 'commander';
import type { RespellOptions, RespellReport } from '../../corpus/respell.js';
import { InputError } from '../../text/input-error.js';
import type { Orthography } from '../../text/orthography/rules.js';
import { addInputOptions, type InputOptions, readOptionsOf } from '../input-options.js';
import { count, printReport, ProgressLine } from '../output.js';

export interface RespellFlags extends InputOptions {
  out?: string;
  text?: string;
  column?: string;
  json?: boolean;
}

export function addRespellOptions(command: Command): Command {
  return addInputOptions(
    command
      .argument('[files...]', 'corpus files, or plain text')
      .option('--out <file>', 'the file to write; its extension names the format')
      .option('--column <name>', 'the column to rewrite (default: translation, or the only text column)')
      .option('--text <text>', 'rewrite this text and print it, in place of files'),
  );
}

function describe(report: RespellReport): string {
  const unmapped = Object.entries(report.unmapped)
    .sort((a, b) => b[1] - a[1])
    .map(
      ([letter, times]) =>
        `${letter} U+${letter.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')} (${count(times)})`,
    );
  return [
    ...report.notes,
    `Wrote ${report.out}. Rows changed in ${report.column}: ${count(report.changed)} of ${count(report.rows)}.`,
    ...(report.printedColumn ? [`The earlier spelling is in ${report.printedColumn}.`] : []),
    ...report.examples.map(({ line, before, after }) => `\nLine ${line}\n  ${before}\n  ${after}`),
    ...(unmapped.length > 0
      ? [`\nLetters with no rule, left as they were: ${unmapped.slice(0, 20).join(', ')}`]
      : []),
  ].join('\n');
}

export async function respellAndReport(
  files: string[],
  flags: RespellFlags,
  orthography: Orthography,
  options: Pick<RespellOptions, 'leaving' | 'language'> = {},
): Promise<void> {
  const { text, out, column } = flags;
  if (text !== undefined && files.length === 0 && !out)
    return printReport({ before: text, after: orthography.apply(text) }, flags, ({ after }) => after);
  if (text !== undefined || files.length === 0 || !out)
    throw new InputError('Give either files and --out, or --text.');
  const { respellFiles } = await import('../../corpus/respell.js');
  const progress = new ProgressLine();
  const report = await respellFiles(files, out, orthography, {
    ...options,
    column,
    read: readOptionsOf(flags),
    onProgress: (rows) => progress.update('Rows', rows),
  }).finally(() => progress.end());
  printReport(report, flags, describe);
}
