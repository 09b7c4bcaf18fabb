import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import { fractionName, percent } from '../lib/mass';
import { opening } from '../lib/votes/setting';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  ...opening,
  agree: line(
    'Build a measure that runs all these indices at once, and gives a string any mass on which more than half the weight agrees.',
    ({ voters, mass, weight }) =>
      mass
        ? `Of ${plural(voters, 'index', 'indices')}, those that give the string 1 the mass ${fractionName(mass)} hold ${percent(weight)}. That is a majority.`
        : `On the string 1, no answer has a majority so far. The strongest holds ${percent(weight)}.`,
  ),
  output: line(
    'Output a program for the real whose coin that measure is.',
    ({ index }) => `Output ${hyp(index)}: a new index, as in every round.`,
  ),
  tends: line(
    tex`On almost every sample $V$ is right from some point on, so the right indices together tend to weight $1$.`,
  ),
  wins: line(
    tex`Once they pass $1/2$, they decide every mass and nobody can outvote them. Each output is then an index of $Z$.`,
  ),
};
