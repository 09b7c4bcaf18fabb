import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  feed: line(
    tex`Feed $M$ the numbers $0, 1, 2, \dots$, and keep its conjecture on each $\sigma_n$.`,
    ({ d: n, guess }) => tex`On $\sigma_{${n}}$ the learner says ${hyp(guess)}.`,
  ),
  watch: line(
    tex`[[dovetail|Dovetail]] these conjectures, and watch for one that overhangs.`,
    ({ open }) =>
      `${plural(open, 'conjecture has', 'conjectures have')} run a little further, and none is seen to overhang.`,
  ),
  caught: line(
    tex`If the one on $\sigma_n$ is seen to overhang, go back to $\sigma_n$.`,
    ({ n, overhanging }) =>
      tex`${hyp(overhanging)}, said on $\sigma_{${n}}$, lists every number up to $${n + 1}$. The text forks there.`,
  ),
  pause: line(
    tex`Pause for ever. That makes a text for $\{0, \dots, n\}$.`,
    ({ guess, overhanging }) =>
      `Now $M$ says ${hyp(guess)}. Nothing that it says can take back ${hyp(overhanging)}.`,
  ),
};
