import {
  ANGLUIN_CONSERVATIVE,
  APPROX,
  BC,
  BC_STAR,
  bcWithin,
  CLASS_CONSISTENT,
  CONFIDENT,
  CONSERVATIVE,
  CONSISTENT,
  DECISIVE,
  ESSENTIALLY_CONSISTENT,
  EX,
  FIN_APPROX,
  MONOTONIC,
  NON_U_SHAPED,
  PARTIAL,
  SET_DRIVEN,
  STRONG_MONOTONIC,
  VAC,
  WEAK_APPROX,
  WEAK_MONOTONIC,
} from '../../../kit/verdicts';

/** Those of the thesis. */
export const CRITERIA = {
  Ex: EX,
  Vac: VAC,
  BC,
  partial: PARTIAL,
  confident: CONFIDENT,
  conservative: CONSERVATIVE,
  consistent: CONSISTENT,
  'class consistent': CLASS_CONSISTENT,
  'essentially consistent': ESSENTIALLY_CONSISTENT,
};

export type CriterionName = keyof typeof CRITERIA;

/** The textbooks' restrictions. */
export const RESTRICTIONS = {
  'set-driven': SET_DRIVEN,
  'Angluin-conservative': ANGLUIN_CONSERVATIVE,
  'strong-monotonic': STRONG_MONOTONIC,
  monotonic: MONOTONIC,
  'weak-monotonic': WEAK_MONOTONIC,
  decisive: DECISIVE,
  'non-U-shaped': NON_U_SHAPED,
};

export type RestrictionName = keyof typeof RESTRICTIONS;

export const APPROXIMATIONS = [BC_STAR, bcWithin(1), FIN_APPROX, WEAK_APPROX, APPROX];
