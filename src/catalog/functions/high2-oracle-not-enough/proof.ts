import { grouped, hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

const bits = (string: number[]) =>
  string.length === 0 ? tex`\varepsilon` : tex`\mathtt{${string.join('')}}`;

export const proof: Proof<typeof construction> = {
  oracle: line(
    tex`Take a [[generic|2-generic]] $A$ with $K'' \le_T K' \oplus A$, so that $A'' \ge_T K''$. Let $M^A$ be confident.`,
    () => 'Such an $A$ passes the test of Theorem 34. Its existence is quoted, and no run can hold it.',
  ),
  data: line(
    'Let $f$ be 2-generic relative to $A$. By confidence, some $e$ [[recurs]] on $f$.',
    ({ e }) => `That index cannot be computed. The set-up declares it to be ${hyp(e)}.`,
  ),
  prefixes: line(
    tex`By genericity, $A$ and $f$ have prefixes $\alpha, \sigma$ above which some extension of both always brings $e$ back.`,
    ({ alpha, sigma }) =>
      tex`The set-up declares $\alpha = ${bits(alpha)}$ and $\sigma = ${bits(sigma)}$. From here on, the construction is recursive.`,
  ),
  search: line(
    tex`Start $f_0$ as $\sigma 0$ and $f_1$ as $\sigma 1$. For every string $\beta$ in turn, and each $f_i$, search for more oracle $\gamma$ after $\alpha\beta$, and more data $\eta$.`,
    ({ beta, side, tried }) =>
      tex`For $\beta = ${bits(beta)}$ and $f_${side}$, ${grouped(tried)} extensions have been tried in vain.`,
  ),
  extend: line(
    tex`If $M$ says $e$ with oracle $\alpha\beta\gamma$ after $\eta$, append $\eta$ to $f_i$.`,
    ({ beta, side, gamma, eta }) =>
      tex`For $\beta = ${bits(beta)}$, take $\gamma = ${bits(gamma)}$, and append $${bits(eta)}$ to $f_${side}$.`,
  ),
  meet: line(
    tex`Every prefix of $A$ is served, and a generic set cannot dodge for ever. So $A$ extends infinitely many $\alpha\beta\gamma$, for each $i$.`,
    ({ first, second, depth }) =>
      tex`In ${plural(depth, 'level')}, the oracle given takes a prepared path ${plural(first, 'time')} for $f_0$ and ${plural(second, 'time')} for $f_1$.`,
  ),
  fails: line(
    'Then $e$ recurs on the two recursive functions $f_0$ and $f_1$, and $M^A$ fails on one.',
    ({ e, place }) => `$f_0$ and $f_1$ differ at $${place}$, so ${hyp(e)} cannot name both.`,
  ),
};
