import { hyp, line, plural, type Proof } from '../../../kit/words';
import { fractionName, percent } from '../lib/mass';
import { opening } from '../lib/votes/setting';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  ...opening,
  agree: line(
    'Build the *majority program*. It runs all these indices side by side, and gives a string the mass on which more than half the weight agrees.',
    ({ voters, mass, weight }) =>
      mass
        ? `Of ${plural(voters, 'index', 'indices')}, those that give the string 1 the mass ${fractionName(mass)} hold ${percent(weight)}. That is a majority.`
        : `On the string 1, no answer has a majority so far. The strongest holds ${percent(weight)}.`,
  ),
  output: line(
    'Output a program for the real $Y$ whose measure $f(Y)$ the majority program names.',
    ({ index }) => `Output ${hyp(index)}: a new index, as in every round.`,
  ),
};
