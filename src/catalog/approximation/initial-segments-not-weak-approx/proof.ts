import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  stay: line(
    tex`Begin a text with $T(0) = 0$. If the learner $N$’s guess after $T(n)$ contains $T(n) + 1$, stay: $T(n+1) = T(n)$.`,
    ({ n, m, guess }) =>
      `$T(${n}) = ${m}$, and the guess ${hyp(guess)} contains $${m + 1}$. So show $${m}$ again.`,
  ),
  climb: line(
    'If it does not, climb: $T(n+1) = T(n) + 1$.',
    ({ n, m, guess }) =>
      `$T(${n}) = ${m}$, and the guess ${hyp(guess)} omits $${m + 1}$. So show $${m + 1}$ next.`,
  ),
  stalls: line(
    tex`If $T$ stays at $m$ for ever, it is a text for $\{0, \dots, m\}$, and column $m + 1$ never clears.`,
  ),
  rises: line(
    tex`Otherwise it is a text for $\mathbb N$, and each $m > 0$ is omitted at some stage $n \ge m - 1$.`,
  ),
  none: line(
    'So after any stage only finitely many columns stay clear, and there is no infinite [[witness-set|witness set]].',
  ),
  finitely: line('Guessing just the data makes every column clear, so the class is [[FinApprox]].'),
};
