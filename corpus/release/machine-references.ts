import { cleanText } from '../../text/clean.js';
import { matchKey } from '../../text/match-key.js';
import type { MachineTranslation } from './options.js';

/** PARME's augmented setup: each row again, with a machine's translation of its pivot where that is a new reference. */
export function withMachineReferences(
  translations: readonly MachineTranslation[],
): <Row extends { reference: string; pivot?: string }>(rows: readonly Row[]) => Row[] {
  const byPivot = new Map(
    translations.map(({ pivot, reference }) => [matchKey(pivot), cleanText(reference)]),
  );
  byPivot.delete('');
  return (rows) =>
    rows.flatMap((row) => {
      const reference = byPivot.get(matchKey(row.pivot ?? ''));
      return reference && matchKey(reference) !== matchKey(row.reference) ? [{ ...row, reference }] : [];
    });
}
