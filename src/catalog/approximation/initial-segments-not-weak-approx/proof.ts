import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  stay: line(
    tex`Begin with $T(0) = 0$. If the guess of $M$ at stage $n$ contains $T(n) + 1$, stay: $T(n+1) = T(n)$.`,
    ({ n, m, guess }) =>
      `$T(${n}) = ${m}$, and $M$ outputs ${hyp(guess)}. That guess contains $${m + 1}$, so show $${m}$ again.`,
  ),
  climb: line(
    'If the guess omits $T(n) + 1$, climb: $T(n+1) = T(n) + 1$.',
    ({ n, m, guess }) =>
      `$T(${n}) = ${m}$, and $M$ outputs ${hyp(guess)}. That guess omits $${m + 1}$, so show $${m + 1}$ next.`,
  ),
};
