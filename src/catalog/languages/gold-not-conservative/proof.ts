import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  feed: line(
    tex`Let $N$ be any learner. Feed it $0, 1, 2, \dots$, and keep its conjecture on each $\sigma_n = 0, \dots, n$.`,
    ({ d: n, guess }) => tex`On $\sigma_{${n}}$ the learner says ${hyp(guess)}.`,
  ),
  watch: line(
    tex`[[dovetail|Dovetail]] these conjectures. One *overhangs* if it contains its data and also $n + 1$.`,
    ({ open }) =>
      `${plural(open, 'conjecture has', 'conjectures have')} run a little further, and none is seen to overhang.`,
  ),
  caught: line(
    tex`If the one on $\sigma_n$ does, go back to $\sigma_n$.`,
    ({ n, overhanging }) =>
      tex`${hyp(overhanging)}, said on $\sigma_{${n}}$, contains every number up to $${n + 1}$. The text forks there.`,
  ),
  pause: line(
    tex`Pause for ever. That is a text for $\{0, \dots, n\}$ on which $N$ has named a proper superset, so $N$ is not [[conservative]].`,
    ({ guess, overhanging }) =>
      `Now $N$ says ${hyp(guess)}. Nothing that it says can take back ${hyp(overhanging)}.`,
  ),
  never: line(
    tex`If none ever overhangs, none is an index of $\mathbb N$. Then $N$ does not learn $\mathbb N$ from $0, 1, 2, \dots$`,
  ),
};
