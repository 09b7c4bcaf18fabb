import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  complete: line(
    tex`Being PA-complete, $B$ computes single-valued sets $B_e$ that contain the graphs of the $\varphi_e$.`,
    ({ filler }) =>
      tex`No run has such a $B$. Its stand-in puts $${filler}$ wherever $\varphi_e$ is slow to answer.`,
  ),
  search: line(
    tex`With $B$, keep the least $e$ whose $B_e$ holds all the data. For recursive $f$ this settles.`,
    ({ x, datum, e }) => `$f(${x}) = ${datum}$. So far $B_{${e}}$ holds all the data.`,
  ),
  change: line(
    'Whenever $e$ has to rise, output $0$. If that never stops, $0$ alone recurs.',
    ({ e, x }) => `$B_{${e}}$ misses $f(${x})$. Move on to $e = ${e + 1}$, and output $0$.`,
  ),
  convert: line(
    tex`Let $F(e)$ be the least index of a total function inside $B_e$, or $0$. As $B$ is low, $F \le_T B''' \equiv_T K'' \le_T A''$.`,
    ({ e, converted }) =>
      converted < 0
        ? `No program on the shelf is seen to compute $B_{${e}}$, so provisionally $F(${e}) = 0$.`
        : `The first program on the shelf seen to compute $B_{${e}}$ is ${hyp(converted)}.`,
  ),
  recur: line(
    tex`Lemma 37 gives an $A$-recursive $h(e, \cdot)$ in which one index of $\varphi_{F(e)}$ recurs. Output its next value, padded with $e$.`,
    ({ index }) => `The learner outputs ${hyp(index)}.`,
  ),
  confident: line(
    'So one index [[recurs]] on all data. If $f$ is recursive, the last $B_e$ is its graph, and that index is right.',
  ),
};
