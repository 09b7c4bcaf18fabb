import { gridStep, ONE, type Degree } from '../lib/degrees';
import type { Clause } from '../lib/horn';
import type { Teacher } from '../lib/teachers';

/** The valuation, rounded down to the grid, lies from `low` to `high`. `held` is the answer at `middle`, once it has been given. */
export interface Halving {
  low: Degree;
  high: Degree;
  middle: Degree;
  held?: boolean;
}

/** FindValuation, one query at a time. Returns val(φ, t) cut off after that many digits. */
export function* bisection(
  teacher: Teacher,
  clause: Clause,
  digits: number,
): Generator<Halving, Degree, void> {
  const step = gridStep(digits);
  let [low, high] = [0, ONE];
  while (low < high) {
    const middle = step * Math.ceil((low + high) / step / 2);
    yield { low, high, middle };
    const held = teacher.member(clause, middle) === clause.heads;
    yield { low, high, middle, held };
    if (held) low = middle;
    else high = middle - step;
  }
  return low;
}

export function findValuation(teacher: Teacher, clause: Clause, digits: number): Degree {
  for (const halvings = bisection(teacher, clause, digits); ;) {
    const { done, value } = halvings.next();
    if (done) return value;
  }
}

/** ⌈log₂(10ᵖ + 1)⌉, which is the length of 10ᵖ in binary. */
export const mostHalvings = (digits: number): number => (10 ** digits).toString(2).length;
