import { hyp, line, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  rise: line(
    'Run $M$ and keep the maximum of its conjectures. When that has just risen, let the bound be $0$.',
    ({ guess }) => `$M$ says ${hyp(guess)}, a new maximum. The bound is $0$ this time.`,
  ),
  stay: line(
    'Otherwise let the bound be the maximum.',
    ({ guess, maximum }) => `$M$ says ${hyp(guess)}. The maximum stays, so the bound is $${maximum}$.`,
  ),
  race: line(
    'Hand the bound to the race of Theorem 17, and output the index that it gives.',
    ({ bound, chosen, index }) =>
      `${chosen > bound ? `No index up to $${bound}$ sets a record` : `Under the bound $${bound}$, ${hyp(chosen)} sets a record`}. Output ${hyp(index)}.`,
  ),
};
