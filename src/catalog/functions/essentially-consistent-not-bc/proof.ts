import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary, learner } from './construction';

export const proof: Proof<typeof learner | typeof adversary> = {
  copy: line(
    'After a $0$, let $M$ output the data followed by zeros. Such a guess fits the data by its making.',
    ({ n, index }) => `$f(${n}) = 0$. The guess ${hyp(index)} copies all that $M$ has seen.`,
  ),
  trust: line(
    'After any other value, let it output $f(0)$. Only these guesses can be inconsistent.',
    ({ n, index, times }) =>
      tex`$f(${n}) \ne 0$, so $M$ takes ${hyp(index)} on trust. It has done so ${plural(times, 'time')}.`,
  ),
  describing: line('If $f$ is self-describing, $f(0)$ is right, and every guess is consistent.'),
  support: line(
    'If $f$ has finite support, $f(0)$ is output only finitely often. In both cases one correct index [[recurs]], as in Theorem 35.',
  ),
  wait: line(
    'Against a BC learner $N$, the adversary of Theorem 35 opens with its own index and adds zeros until $N$ predicts one.',
    ({ p, guess }) => `With ${plural(p, 'zero', 'zeros')} on trial, $N$ guesses ${hyp(guess)}.`,
  ),
  refute: line(
    'Then it writes $1$. So $N$ predicts wrongly infinitely often, or never predicts an endless run of zeros.',
    ({ x, guess }) =>
      `${hyp(guess)} predicted $0$ at $${x}$, and the value is $1$. The table that $M$ guessed there is wrong too, but it was consistent.`,
  ),
};
