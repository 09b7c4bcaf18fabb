import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  start: line(
    tex`Call two binary extensions of a string a *pair* if they first differ at some $x$ and $M$ guesses the same $c$ on both. Start with $\theta(0) = 0$.`,
    () => 'No program can tell which of three cases holds, so three functions are built side by side.',
  ),
  contradict: line(
    tex`*Case 1.* Find a pair above $\theta$ with $\varphi_c(x) \in \{0,1\}$, and extend $\theta$ by the side with the other bit. If that always works, $M$ contradicts its data infinitely often.`,
    ({ guess, x, bit }) =>
      tex`$M$ says ${hyp(guess)} on both sides of $x = ${x}$. That gives $${bit}$ there, so put $\theta(${x}) = ${1 - bit}$. The other two attempts start afresh.`,
  ),
  follow: line(
    tex`*Case 2.* If $\theta$ is stuck, extend it to $\xi$ by any pairs. No $\varphi_c(x)$ is a bit, so again $M$ is inconsistent infinitely often.`,
    ({ guess, x }) =>
      tex`$\theta$ has not grown. $M$ says ${hyp(guess)} on both sides of $x = ${x}$, and $\xi$ follows that pair.`,
  ),
  climb: line(
    tex`*Case 3.* If $\xi$ has no pair above it, extend it to $\zeta$ by always taking the child with the larger guess.`,
    ({ tried, taken, barred, shared }) =>
      tex`No pair among ${plural(tried, 'string')} above $\xi$. The children of $\zeta$ get ${hyp(taken)} and ${hyp(barred)}: take the first.${shared === undefined ? '' : ` But two sides now share ${hyp(shared)}, which makes a pair.`}`,
  ),
  barred: line(
    tex`The children passed over are incompatible, so their guesses differ. Only $c$ guesses lie below $c$, so $c$ is taken at most $c$ times, and nothing [[recurs]] on $\zeta$.`,
  ),
  conclusion: line(tex`One of $\theta, \xi, \zeta$ is total and recursive, and $M$ fails on it.`),
};
