import { tex } from '../../../kit/words';

/** Why Ex¹ ⊆ ConfPart, for sets and for functions. `suspect` defines $d_s$, and `mended` is the guess corrected there. */
export const oneAnomalyIsConfident = (suspect: string, mended: string): string[] => [
  tex`Let $M$ be an Ex¹ learner. At a stage $s$ where $M$ changes its mind, output $0$. At any other, let $e$ be its guess and $c$ its number of changes so far. Let $d_s$ be the least $x < s$ ${suspect}, or $s$ if there is none. If $d_s$ is larger than at all earlier stages since the last change, output $\mathrm{pad}(e, \langle c, 0\rangle)$. Otherwise output $\mathrm{pad}(e', \langle c, d_s + 1\rangle)$, where $e'$ ${mended}. The same correction always gives the same $e'$. [[pad|Padding]] keeps outputs with different $c$ or $d_s$ apart, and none of them is $0$.`,
  tex`Take any input at all. If $M$ changes its mind infinitely often, each $c$ lasts for finitely many stages, so only $0$ [[recurs]]. Otherwise $e$ and $c$ settle. If $e$ agrees with the whole input, $d_s$ tends to infinity. Then it sets infinitely many records and takes each value finitely often, so only the padded $e$ recurs. If $e$ is wrong somewhere, $d_s$ settles on the least such place, and only the padded $e'$ recurs.`,
  tex`So exactly one index recurs on every input. On a member, $e$ is wrong in at most one place, and that index is correct.`,
];
