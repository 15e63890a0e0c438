import { basename, resolve } from 'node:path';
import type { RoleOptions } from '../../corpus/roles.js';
import { defineCommand, wholeNumber } from '../define-command.js';
import { addInputOptions, type InputOptions, readOptionsOf } from '../input-options.js';
import { printReport, ProgressLine } from '../output.js';
import { describeAudit } from '../reports/audit.js';

interface Options extends InputOptions, RoleOptions {
  html?: string;
  show: number;
  json?: boolean;
}

export const command = addInputOptions(
  defineCommand(
    'audit',
    'Find the rows that leak between train, val and test. Exits with 1 if there are any.',
    ['audit release', 'audit published-splits --html audit.html'],
  )
    .argument(
      '<dir>',
      'a folder of files with the split in their names, such as SDH-train.tsv, dev.jsonl or test.en',
    )
    .option('--html <file>', 'also write a report with every leak, as one HTML file')
    .option('--show <n>', 'how many leaks to print for each pair of splits', wholeNumber(0), 3)
    .option('--reference <column>', 'the source column that all files have (default: English)')
    .option('--pivot <column>', 'the second source column')
    .option('--translation <column>', 'the column of translations'),
).action(async (folder: string, options: Options) => {
  const { auditFolder } = await import('../../corpus/audit/split-folder.js');
  const { reference, pivot, translation } = options;
  const progress = new ProgressLine();
  const audit = await auditFolder(folder, {
    ...readOptionsOf(options),
    ...{ reference, pivot, translation },
    onProgress: (...step) => progress.update(...step),
  }).finally(() => progress.end());
  if (options.html) {
    const { auditPage } = await import('../../corpus/audit/audit-page.js');
    const { writeAtomically } = await import('../../corpus/formats/index.js');
    await writeAtomically([[options.html, [auditPage(audit, basename(resolve(folder)))]]]);
  }
  printReport(audit, options, () => describeAudit(audit, options.show));
  process.exitCode = audit.clean ? 0 : 1;
});
