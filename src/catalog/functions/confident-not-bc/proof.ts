import { hyp, line, numeral, plural, tex, type Proof } from '../../../kit/words';
import type { adversary, learner } from './construction';

export const proof: Proof<typeof learner | typeof adversary> = {
  table: line(
    tex`If the data $\sigma$ end in $0$, the learner $M$ outputs their table, the fixed index of $\sigma 0^\infty$.`,
    ({ x, index }) => `$f(${x}) = 0$, so $M$ bets that only zeros will follow: ${hyp(index)}.`,
  ),
  first: line(
    tex`After any other value, $M$ outputs $f(0)$.`,
    ({ x, value, index }) =>
      `$f(${x}) = ${value}$ is not $0$, so $M$ outputs the first value: ${hyp(index)}.`,
  ),
  start: line(
    tex`The adversary writes a function $f = \varphi_e$, and knows $e$ by the [[recursion-theorem|recursion theorem]]. Let $\sigma$ be the values written so far, at first just $e$.`,
    ({ e }) => `The fixed point is ${hyp(e)}, and its first value is $${e}$.`,
  ),
  search: line(
    tex`[[dovetail|Search]] all $p \ge 1$ side by side for one such that the guess of $N$ on $\sigma 0^p$ predicts another $0$.`,
    ({ p, guess, prediction }) =>
      `After ${plural(p, 'zero', 'zeros')}, $N$ guesses ${hyp(guess)}, which ${prediction === undefined ? 'has made no prediction so far' : `predicts ${numeral(prediction)}`}.`,
  ),
  spring: line(
    tex`Append $0^p 1$ to $\sigma$, so that this guess is wrong, and search again.`,
    ({ p, guess, x }) =>
      tex`${hyp(guess)} says $0$ at $${x}$. Keep ${plural(p, 'zero', 'zeros')} and put $\varphi_e(${x}) = 1$.`,
  ),
};
