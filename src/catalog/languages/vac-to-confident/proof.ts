import { hyp, line, tex, type Proof } from '../../../kit/words';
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
  one: line(tex`If the maximum settles, it alone [[recurs]]. If not, $0$ alone does.`),
  above: line(
    tex`On the class $M$ uses finitely many indices, one of them correct. So the maximum settles at or above a correct index.`,
  ),
  race: line(
    'The bound itself may name a wrong set. Theorem 17 finds a correct index below it.',
    ({ bound, chosen, index }) =>
      `${chosen > bound ? `No index up to $${bound}$ sets a record` : `Under the bound $${bound}$, ${hyp(chosen)} sets a record`}. Output ${hyp(index)}.`,
  ),
};
