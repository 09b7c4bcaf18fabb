import { END_OF_STAGE, step } from '../../../../kit/mathematics';
import { gridStep, ONE } from '../degrees';
import type { HornClause } from '../horn';
import type { Teacher } from '../teachers';

/** Lemma 12, FindValuation: val(φ, t) cut off after that many digits. That always lies from `low` to `high`. */
export function* bisection(teacher: Teacher, clause: HornClause, digits: number) {
  const spacing = gridStep(digits);
  let [low, high] = [0, ONE];
  while (low < high) {
    const middle = spacing * Math.ceil((low + high) / spacing / 2);
    yield step('ask', { low, high, middle, points: (high - low) / spacing + 1 });
    const held = teacher.membership(clause, middle) === clause.heads;
    if (held) low = middle;
    else high = middle - spacing;
    yield step(held ? 'yes' : 'no', { low, high });
    yield END_OF_STAGE;
  }
  return low;
}

/** ⌈log₂(10ᵖ + 1)⌉, which is the length of 10ᵖ in binary. */
export const mostHalvings = (digits: number): number => (10 ** digits).toString(2).length;
