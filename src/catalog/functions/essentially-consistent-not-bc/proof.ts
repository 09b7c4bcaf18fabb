import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary, learner } from './construction';

export const proof: Proof<typeof learner | typeof adversary> = {
  copy: line(
    tex`After a $0$, the learner $M$ outputs the table of the data: they are copied, and zeros follow.`,
    ({ n, index }) => `$f(${n}) = 0$. The guess ${hyp(index)} copies all that $M$ has seen.`,
  ),
  trust: line(
    tex`After any other value, $M$ outputs $f(0)$, without testing it.`,
    ({ n, index, times }) =>
      tex`$f(${n}) \ne 0$, so $M$ takes ${hyp(index)} on trust. It has done so ${plural(times, 'time')}.`,
  ),
  wait: line(
    tex`The adversary starts $f$ with an index of $f$ itself. With $\sigma$ written, it [[dovetail|searches]] all $p \ge 1$ side by side for one such that the guess of $N$ on $\sigma 0^p$ predicts $0$.`,
    ({ p, guess }) => `With ${plural(p, 'zero', 'zeros')} on trial, $N$ guesses ${hyp(guess)}.`,
  ),
  refute: line(
    tex`It then appends $0^p 1$ to $\sigma$, so that this guess is wrong, and searches again.`,
    ({ x, guess }) =>
      `${hyp(guess)} predicted $0$ at $${x}$, and the value is $1$. The table that $M$ guessed just before is wrong too, but it was consistent.`,
  ),
};
