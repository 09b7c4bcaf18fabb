// The criteria that come with the kit. A topic says which of them are its own, and may define more.
import { UNKNOWN_TARGET } from '../../core/judge/assessment';
import type { Criterion } from '../../core/judge/criteria';
import { cannotTell, withinClass } from '../../core/judge/evidence';
import { plural, superscript } from '../../core/notation';
import { bcK, bcStar, exK, exStar } from './anomalies';
import { approx, finApprox, weakApprox } from './approximation';
import { conservative } from './conservativeness';
import { classConsistent, consistent, essentiallyConsistent } from './consistency';
import { behaviourallyCorrect, confident, explanatory, partial, vacillatory } from './convergence';
import { decisive, nonUShaped } from './decisiveness';
import { angluinConservative, fewChanges, setDriven, withinChanges } from './mind-changes';
import { monotonic, strongMonotonic, weakMonotonic } from './monotonicity';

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

export const EX_STAR = countingErrors('Ex*', exStar);

/** Ex with at most n errors in the final conjecture. */
export const exWithErrors = (n: number): Criterion =>
  n === 0 ? EX : countingErrors(`Ex${superscript(n)}`, (evidence) => exK(evidence, n));

const refutable = (name: string, rule: Criterion['rule']): Criterion => ({
  name,
  rule: (evidence) => withinClass(evidence, rule(evidence)),
  isRefutable: true,
});

/** The bound alone, for use beside any criterion of success. Leaving “?” is no change of mind. */
export const atMostChanges = (n: number): Criterion =>
  refutable(`at most ${plural(n, 'mind change')}`, (evidence) => fewChanges(evidence, n));

export const exWithChanges = (n: number): Criterion =>
  refutable(n === 0 ? 'Fin' : `Ex with ${atMostChanges(n).name}`, (evidence) => withinChanges(evidence, n));

export const FIN = exWithChanges(0);

export const SET_DRIVEN: Criterion = {
  name: 'set-driven',
  rule: setDriven,
  bindsEverywhere: true,
  isRefutable: true,
};
export const ANGLUIN_CONSERVATIVE = refutable('Angluin-conservative', angluinConservative);
export const STRONG_MONOTONIC = refutable('strong-monotonic', strongMonotonic);
export const MONOTONIC = refutable('monotonic', monotonic);
export const WEAK_MONOTONIC = refutable('weak-monotonic', weakMonotonic);
export const DECISIVE = refutable('decisive', decisive);
export const NON_U_SHAPED = refutable('non-U-shaped', nonUShaped);
