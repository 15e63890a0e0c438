import type { TranslationState, Verdict } from '../../contract/index.js';

export interface Tally {
  state: TranslationState;
  approvals: number;
  objections: number;
}

/** The state that a revision's standing votes, oldest first, give it. */
export function tally(
  votes: { verdict: Verdict; isRuling: boolean }[],
  quorum: number,
  isPreverified: boolean,
): Tally {
  const ruling = votes.findLastIndex(({ isRuling, verdict }) => isRuling && verdict !== 'not-my-dialect');
  const approvals = votes.filter(({ verdict }) => verdict === 'approve').length;
  const objections = votes.filter(({ verdict }, index) => verdict === 'reject' && index >= ruling).length;
  const counts = { approvals, objections };
  if (votes[ruling]?.verdict === 'reject') return { state: 'rejected', ...counts };
  if (approvals >= quorum || isPreverified) return { state: 'verified', ...counts };
  if (approvals > 0 && objections > 0) return { state: 'disputed', ...counts };
  return { state: objections >= quorum ? 'rejected' : 'pending', ...counts };
}
