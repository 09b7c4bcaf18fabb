import { grouped, hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

const bits = (string: number[]) =>
  string.length === 0 ? tex`\varepsilon` : tex`\mathtt{${string.join('')}}`;

export const proof: Proof<typeof construction> = {
  oracle: line(
    tex`Take a [[generic|2-generic]] $A$ with $A'' \ge_T K''$. Let $M$ be confident with the oracle $A$.`,
    () => 'Such an $A$ passes the test of Theorem 34. It is not computable, so no run can hold it.',
  ),
  data: line(
    tex`By confidence there are data $\sigma$ and a guess $e$ to which $M^A$ can be led back, however the data go on after $\sigma$.`,
    ({ e }) => `That index cannot be computed. The set-up declares it to be ${hyp(e)}.`,
  ),
  prefixes: line(
    tex`By genericity, $A$ has a prefix $\alpha$ such that this stays possible however the oracle goes on after $\alpha$: some further oracle bits and data bring $e$ back.`,
    ({ alpha, sigma }) =>
      tex`The set-up declares $\alpha = ${bits(alpha)}$ and $\sigma = ${bits(sigma)}$. From here on, the construction is recursive.`,
  ),
  search: line(
    tex`Start $f_0$ as $\sigma 0$ and $f_1$ as $\sigma 1$. For each nonempty $\beta$, shortest first, and each $f_i$, search for oracle bits $\gamma$ and nonempty data $\eta$ that bring $e$ back.`,
    ({ beta, side, tried }) =>
      tex`For $\beta = ${bits(beta)}$ and $f_${side}$, ${grouped(tried)} extensions have been tried in vain.`,
  ),
  extend: line(
    tex`When $M$, with the oracle bits $\alpha\beta\gamma$, guesses $e$ on the bits of $f_i$ so far followed by $\eta$, append $\eta$ to $f_i$.`,
    ({ beta, side, gamma, eta }) =>
      tex`For $\beta = ${bits(beta)}$, take $\gamma = ${bits(gamma)}$, and append $${bits(eta)}$ to $f_${side}$.`,
  ),
  meet: line(
    tex`Every $\beta$ gets its $\gamma$, and a generic oracle cannot avoid them for ever. So for each $i$, infinitely many of the strings $\alpha\beta\gamma$ are prefixes of $A$.`,
    ({ first, second, depth }) =>
      tex`In ${plural(depth, 'level')}, the oracle given takes a prepared path ${plural(first, 'time')} for $f_0$ and ${plural(second, 'time')} for $f_1$.`,
  ),
  fails: line(
    'Then $e$ recurs on the two recursive functions $f_0$ and $f_1$, and $M^A$ fails on one.',
    ({ e, place }) => `$f_0$ and $f_1$ differ at $${place}$, so ${hyp(e)} cannot name both.`,
  ),
};
