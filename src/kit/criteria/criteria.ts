// The criteria that come with the kit. A topic says which of them are its own, and may define more.
import { UNKNOWN_TARGET } from '../../core/judge/assessment';
import type { Criterion } from '../../core/judge/criteria';
import { cannotTell } from '../../core/judge/evidence';
import { superscript } from '../../core/notation';
import { bcK, bcStar } from './anomalies';
import { approx, finApprox, weakApprox } from './approximation';
import { conservative } from './conservativeness';
import { classConsistent, consistent, essentiallyConsistent } from './consistency';
import { behaviourallyCorrect, confident, explanatory, partial, vacillatory } from './convergence';

export const EX: Criterion = { name: 'Ex', rule: explanatory };
export const VAC: Criterion = { name: 'Vac', rule: vacillatory };
export const BC: Criterion = { name: 'BC', rule: behaviourallyCorrect };
export const PARTIAL: Criterion = { name: 'partial', rule: partial };
export const CONFIDENT: Criterion = { name: 'confident', rule: confident, bindsEverywhere: true };
export const CONSERVATIVE: Criterion = { name: 'conservative', rule: conservative, isRefutable: true };
export const CONSISTENT: Criterion = {
  name: 'consistent',
  rule: consistent,
  bindsEverywhere: true,
  isRefutable: true,
};
export const CLASS_CONSISTENT: Criterion = {
  name: 'class consistent',
  rule: classConsistent,
  isRefutable: true,
};
export const ESSENTIALLY_CONSISTENT: Criterion = {
  name: 'essentially consistent',
  rule: essentiallyConsistent,
};

/** Errors can only be counted against a known target. */
const countingErrors = (name: string, rule: Criterion['rule']): Criterion => ({
  name,
  rule: (evidence) => (evidence.truth.target ? rule(evidence) : cannotTell(UNKNOWN_TARGET)),
});

export const BC_STAR = countingErrors('BC*', bcStar);
export const FIN_APPROX = countingErrors('FinApprox', finApprox);
export const WEAK_APPROX = countingErrors('WeakApprox', weakApprox);
export const APPROX = countingErrors('Approx', approx);

/** BC with at most k errors in almost every conjecture. */
export const bcWithin = (k: number): Criterion =>
  countingErrors(`BC${superscript(k)}`, (evidence) => bcK(evidence, k));
