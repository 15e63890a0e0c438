import type { Audit, Comparison, SplitRow } from '../../corpus/audit/audit.js';
import { count } from '../output.js';
import { columns } from '../columns.js';

function examples({ split, against, leaks }: Comparison, shown: number): string[] {
  const lines = leaks.slice(0, shown).flatMap(({ row, match, column, ratio }) => {
    const quote = (side: SplitRow): string => `    ${side.file}, line ${side.line}: ${side[column]}`;
    return [
      `  ${ratio === 1 ? `same ${column}` : `near ${column} (${ratio.toFixed(3)})`}`,
      quote(row),
      quote(match),
    ];
  });
  return lines.length === 0 ? [] : ['', `${split} rows that match ${against}:`, ...lines];
}

export function describeAudit(audit: Audit, shown: number): string {
  const { clean, testRows, leakedTestRows, languages, comparisons, notes } = audit;
  const sizes = columns([
    ['Language', 'Train', 'Val', 'Test', 'Leaked test rows'],
    ...languages.map((each) => [each.code, each.train, each.val, each.test, each.leakedTestRows]),
  ]);
  if (clean)
    return [sizes, ...notes, '', 'No leaks: no row matches a row of another split, in any language.'].join(
      '\n',
    );
  const kinds = columns([
    ['', 'Leaked', 'Exact, same language', 'Exact, other', 'Near, same', 'Near, other'],
    ...comparisons.map(({ split, against, leakedRows, withinLanguage: own, acrossLanguages: other }) => [
      `${split} in ${against}`,
      leakedRows,
      own.exact,
      other.exact,
      own.near,
      other.near,
    ]),
  ]);
  return [
    ...[sizes, ...notes, '', kinds],
    ...comparisons.flatMap((comparison) => examples(comparison, shown)),
    '',
    `These splits leak. Test rows that match a train row: ${count(leakedTestRows)} of ${count(testRows)}.`,
    ...(comparisons.some(({ leakedRows }) => leakedRows > shown)
      ? ['--html FILE or --json lists every leak.']
      : []),
  ].join('\n');
}
