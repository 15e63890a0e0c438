import { runKernel } from './counting.js';
import type { Metric } from './metric.js';

const lower = (text: string): string => text.toLowerCase();

/** TER (Snover et al., 2006): edits, with moving a phrase as one, per hundred reference words. It ignores case. */
export function ter(referenceCount: number): Metric {
  return {
    name: 'ter',
    width: 2,
    settings: 'case:lc|tok:tercom|norm:no|punct:yes|asian:no',
    count: (output, references) => runKernel('countTer', lower(output), references.map(lower)),
    score: (totals) =>
      100 * (totals[1] > 0 ? totals[0] / (totals[1] / referenceCount) : Math.sign(totals[0])),
  };
}
