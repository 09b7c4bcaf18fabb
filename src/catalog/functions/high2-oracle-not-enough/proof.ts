import { grouped, hyp, line, plural, tex } from '../../../kit/words';

const bits = (spelled: string) => (spelled === 'ε' ? tex`\varepsilon` : tex`\mathtt{${spelled}}`);

export const proof = {
  oracle: line(
    tex`Take a [[generic|2-generic]] $A$ with $K'' \le_T K' \oplus A$, so that $A'' \ge_T K''$. Let $M^A$ be confident.`,
    () => 'Such an $A$ passes the test of Theorem 34. Its existence is quoted, and no run can hold it.',
  ),
  data: line(
    'Let $f$ be 2-generic relative to $A$. By confidence, some $e$ [[recurs]] on $f$.',
    (e: number) => `That index cannot be computed. The set-up declares it to be ${hyp(e)}.`,
  ),
  prefixes: line(
    tex`By genericity, $A$ and $f$ have prefixes $\alpha, \sigma$ above which some extension of both always brings $e$ back.`,
    (alpha: string, sigma: string) =>
      tex`The set-up declares $\alpha = ${bits(alpha)}$ and $\sigma = ${bits(sigma)}$. From here on, the construction is recursive.`,
  ),
  search: line(
    tex`Start $f_0$ as $\sigma 0$ and $f_1$ as $\sigma 1$. For every string $\beta$ in turn, and each $f_i$, search for more oracle $\gamma$ after $\alpha\beta$, and more data $\eta$.`,
    (beta: string, side: number, tried: number) =>
      tex`For $\beta = ${bits(beta)}$ and $f_${side}$, ${grouped(tried)} extensions have been tried in vain.`,
  ),
  extend: line(
    tex`If $M$ says $e$ with oracle $\alpha\beta\gamma$ after $\eta$, append $\eta$ to $f_i$.`,
    (beta: string, side: number, gamma: string, eta: string) =>
      tex`For $\beta = ${bits(beta)}$, take $\gamma = ${bits(gamma)}$, and append $${bits(eta)}$ to $f_${side}$.`,
  ),
  meet: line(
    tex`Every prefix of $A$ is served, and a generic set cannot dodge for ever. So $A$ extends infinitely many $\alpha\beta\gamma$, for each $i$.`,
    (first: number, second: number, depth: number) =>
      tex`In ${plural(depth, 'level')}, the oracle given takes a prepared path ${plural(first, 'time')} for $f_0$ and ${plural(second, 'time')} for $f_1$.`,
  ),
  fails: line(
    'Then $e$ recurs on the two recursive functions $f_0$ and $f_1$, and $M^A$ fails on one.',
    (e: number, place: number) => `$f_0$ and $f_1$ differ at $${place}$, so ${hyp(e)} cannot name both.`,
  ),
};
