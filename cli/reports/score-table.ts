import type { SliceName } from '../../evaluation/breakdown.js';
import { METRIC_NAMES, type MetricName } from '../../evaluation/metrics/metric.js';
import type { Score, Scores, SystemScores } from '../../evaluation/score-systems.js';
import { columns } from '../columns.js';

const TITLES: Record<MetricName, string> = {
  bleu: 'BLEU',
  spbleu: 'spBLEU',
  chrf: 'chrF',
  'chrf++': 'chrF++',
  ter: 'TER',
};
const SIGNIFICANT = 0.05;

export const metricsIn = (scores: Scores): MetricName[] => METRIC_NAMES.filter((name) => scores[name]);

function labelOf({ language, variety, rows }: SliceName): string {
  if (rows) return `  ${rows} rows`;
  return variety === undefined ? (language ?? '') : `  ${variety || 'no variety'}`;
}

/** A table for each system, in which the first system is the baseline of the others. */
export function describeScores(systems: SystemScores[], notes: string[]): string {
  const [baseline] = systems;
  const metrics = metricsIn(baseline);
  const cellOf = ({ score, ci, p }: Score): string => {
    const chance = p && Object.hasOwn(p, baseline.name) ? p[baseline.name] : undefined;
    const test = chance === undefined ? '' : ` p=${chance.toFixed(3)}${chance < SIGNIFICANT ? '*' : ' '}`;
    return score.toFixed(2) + (ci === undefined ? '' : ` ±${ci.toFixed(2).padStart(5)}`) + test;
  };
  const rowOf = (label: string, scores: Scores): string[] => [
    label,
    String(scores.segments),
    ...metrics.map((name) => cellOf(scores[name] as Score)),
  ];
  const tables = systems.map((system) => {
    const { breakdown, languageMean } = system;
    const isOneLanguage = breakdown[0]?.language && !languageMean;
    const rows = [
      ['', 'Rows', ...metrics.map((name) => TITLES[name])],
      ...(isOneLanguage ? [] : [rowOf('All', system)]),
      ...breakdown.map((slice) => rowOf(labelOf(slice), slice)),
    ];
    if (languageMean) {
      const after = (name: MetricName): string =>
        ' '.repeat(cellOf(system[name] as Score).replace(/^[\d.]+/, '').length);
      rows.push([
        'Mean of languages',
        '',
        ...metrics.map((name) => `${languageMean[name]?.toFixed(2)}${after(name)}`),
      ]);
    }
    return [system.name, columns(rows, { figures: true })];
  });

  const first = baseline[metrics[0]] as Score;
  const legend = [
    ...notes,
    baseline.breakdown.some(({ rows }) => rows) &&
      'Leaked rows match a train row. Only the clean ones measure translation.',
    first.ci !== undefined && '± spans the 95% confidence interval.',
    first.p && `p is the paired bootstrap test against ${baseline.name}; * marks p < ${SIGNIFICANT}.`,
  ].filter((line) => typeof line === 'string');
  const signatures = metrics.map((name) => `${TITLES[name].padEnd(7)} ${baseline[name]?.signature}`);
  return [...tables, legend, signatures]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
