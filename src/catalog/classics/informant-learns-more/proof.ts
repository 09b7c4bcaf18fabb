import { PAUSE, unlabelled } from '../../../kit/mathematics';
import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line('Read the next number and its label.', ({ datum }) => {
    if (datum === PAUSE) return 'The informant pauses.';
    const { x, isIn } = unlabelled(datum);
    return `$${x}$ is ${isIn ? 'in' : 'not in'} the target.`;
  }),
  all: line(
    tex`If no number has been labelled $-$, output a fixed [[index]] of $\mathbb N$.`,
    ({ guess }) => `Nothing has been ruled out, so conjecture ${hyp(guess)}.`,
  ),
  finite: line(
    'Otherwise output the [[canonical|canonical index]] of the set of numbers labelled $+$.',
    ({ guess, firstOut }) =>
      tex`$${firstOut}$ is out, so the target is not $\mathbb N$. Conjecture ${hyp(guess)}.`,
  ),
};
