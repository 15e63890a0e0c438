import type { ConvertReport } from '../../corpus/formats/convert.js';
import type { RowProblem } from '../../corpus/table.js';
import { count } from '../output.js';

const SHOWN = 5;

const rows = (number: number): string => `${count(number)} ${number === 1 ? 'row' : 'rows'}`;

export function describeConversion(report: ConvertReport): string {
  const section = (kind: RowProblem['kind'], total: number, title: string): string[] => {
    if (total === 0) return [];
    const shown = report.problems.filter((problem) => problem.kind === kind).slice(0, SHOWN);
    const more = total > SHOWN ? [`  and ${count(total - SHOWN)} more`] : [];
    return [
      `${title} ${rows(total)}`,
      ...shown.map(({ file, line, reason }) => `  ${file}, line ${line}: ${reason}`),
      ...more,
    ];
  };
  return [
    `Wrote ${rows(report.rows)} to ${report.files.join(' and ')}.`,
    `Columns: ${report.columns.join(', ')}`,
    ...report.notes,
    ...section('empty', report.incompleteRows, 'Written with an empty side:'),
    ...section('malformed', report.malformedRows, 'Left out as malformed (--json lists all):'),
  ].join('\n');
}
