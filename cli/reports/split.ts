import type { Manifest } from '../../corpus/release/manifest.js';
import { WITHHELD_REASONS, type WithheldReason } from '../../corpus/splits/rows.js';
import { columns } from '../columns.js';
import { count } from '../output.js';

export function describeRelease(manifest: Manifest, folder: string): string {
  const { rows, groups, languages, withheld, machineRows, messages, files, signature } = manifest;
  const table = columns([
    ['Language', 'Train', 'Val', 'Test', 'Withheld', 'Test set'],
    ...languages.map(({ code, train, val, test, withheld, testOrthography, testVarieties }) => {
      const varieties = testVarieties.flatMap(({ name, rows }) =>
        name && rows ? `${name} ${count(rows)}` : [],
      );
      return [
        code,
        train,
        val,
        test,
        withheld,
        [test > 0 && testOrthography, varieties.join(', ')].filter(Boolean).join(': '),
      ];
    }),
  ]);
  const reasons = Object.entries(withheld).map(
    ([reason, rows]) => `  ${count(rows)} because ${WITHHELD_REASONS[reason as WithheldReason]}`,
  );
  const blocks = [
    [table],
    reasons.length > 0 ? ['Rows in withheld.tsv:', ...reasons] : [],
    machineRows
      ? [
          `Machine rows in the augmented setup: ${count(machineRows.added)}. Left out because they leak: ${count(machineRows.leaking)}.`,
        ]
      : [],
    messages,
    [
      `Wrote ${count(files.length + 1)} files to ${folder}, from ${count(rows)} rows in ${count(groups)} groups.`,
      `Signature: ${signature}`,
    ],
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}
