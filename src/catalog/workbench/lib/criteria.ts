import {
  APPROX,
  BC,
  BC_STAR,
  bcWithin,
  CLASS_CONSISTENT,
  CONFIDENT,
  CONSERVATIVE,
  CONSISTENT,
  ESSENTIALLY_CONSISTENT,
  EX,
  FIN_APPROX,
  PARTIAL,
  VAC,
  WEAK_APPROX,
} from '../../../kit/verdicts';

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

export const APPROXIMATIONS = [BC_STAR, bcWithin(1), FIN_APPROX, WEAK_APPROX, APPROX];
