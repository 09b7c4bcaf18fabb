import { hyp, line, numeral, plural, tex, type Proof } from '../../../kit/words';
import type { adversary, learner } from './construction';

export const proof: Proof<typeof learner | typeof adversary> = {
  table: line(
    tex`If the data $\sigma$ end in $0$, the learner $M$ outputs the [[canonical]] index of $\sigma 0^\infty$.`,
    ({ x, index }) => `$f(${x}) = 0$, so $M$ bets that only zeros will follow: ${hyp(index)}.`,
  ),
  first: line(
    'After any other value it outputs $f(0)$.',
    ({ x, value, index }) =>
      `$f(${x}) = ${value}$ is not $0$, so $M$ outputs the first value: ${hyp(index)}.`,
  ),
  confident: line(
    'A table lasts for one run of zeros. So either a last run never ends and its table recurs, or $f(0)$ alone does. On the class, that index is right.',
  ),
  start: line(
    tex`Let $N$ be a BC learner. By the [[recursion-theorem|recursion theorem]], start $\varphi_e$ with $\sigma = e$.`,
    ({ e }) => `The fixed point is ${hyp(e)}, and its first value is $${e}$.`,
  ),
  search: line(
    tex`[[dovetail|Search]] for $p \ge 1$ such that $N$’s guess on $\sigma 0^p$ predicts another $0$.`,
    ({ p, guess, prediction }) =>
      `After ${plural(p, 'zero', 'zeros')}, $N$ guesses ${hyp(guess)}, which ${prediction === undefined ? 'has made no prediction so far' : `predicts ${numeral(prediction)}`}.`,
  ),
  spring: line(
    tex`Append $0^p 1$ to $\sigma$, so that this guess is wrong, and search again.`,
    ({ p, guess, x }) =>
      tex`${hyp(guess)} says $0$ at $${x}$. Keep ${plural(p, 'zero', 'zeros')} and put $\varphi_e(${x}) = 1$.`,
  ),
  fails: line(
    tex`If a search never ends, $N$ fails on $\sigma 0^\infty$. If all do, $\varphi_e$ is self-describing and $N$ errs on it infinitely often.`,
  ),
  union: line(
    'A second proof, not run here: each half of the class is [[Ex]], and confident partial learning is closed under union (Theorems 18 and 19).',
  ),
};
