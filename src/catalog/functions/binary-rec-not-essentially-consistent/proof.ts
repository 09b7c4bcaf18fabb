import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  start: line(
    tex`Start $\theta$, $\xi$ and $\zeta$ as the string $0$. At each stage, take the first of these three steps that succeeds.`,
    () => 'No program can tell which of three cases holds, so three functions are built side by side.',
  ),
  contradict: line(
    tex`Search a little further for a pair above $\theta$ whose guess $c$ gives a bit at the place $x$ where the sides part. Let $\theta$ be the side with the other bit, and start $\xi$ and $\zeta$ afresh from there.`,
    ({ guess, x, bit }) =>
      tex`$M$ says ${hyp(guess)} on both sides of $x = ${x}$. That gives $${bit}$ there, so put $\theta(${x}) = ${1 - bit}$. The other two attempts start afresh.`,
  ),
  follow: line(
    tex`Otherwise search a little further for any pair above $\xi$. Let $\xi$ be its longer side, and start $\zeta$ afresh from there.`,
    ({ guess, x }) =>
      tex`$\theta$ has not grown. $M$ says ${hyp(guess)} on both sides of $x = ${x}$, and $\xi$ follows that pair.`,
  ),
  climb: line(
    tex`Otherwise ask $M$ about the two *children* $\zeta 0$ and $\zeta 1$. Let $\zeta$ be the one with the larger guess, or $\zeta 0$ on a tie, and pass over the other.`,
    ({ tried, taken, barred, shared }) =>
      tex`No pair among ${plural(tried, 'string')} above $\xi$. The children of $\zeta$ get ${hyp(taken)} and ${hyp(barred)}: take the first.${shared === undefined ? '' : ` But two sides now share ${hyp(shared)}, which makes a pair.`}`,
  ),
};
