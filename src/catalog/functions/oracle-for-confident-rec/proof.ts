import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  complete: line(
    tex`With $B$, decide single-valued sets $B_e$ that contain the graphs of the $\varphi_e$. Start with $e = 0$.`,
    ({ filler }) =>
      tex`No run has such a $B$. Its stand-in puts $${filler}$ wherever $\varphi_e$ is slow to answer.`,
  ),
  search: line(
    tex`Read the next value. Keep $e$ as long as $B_e$ holds all pairs $(x, f(x))$ read so far.`,
    ({ x, datum, e }) => `$f(${x}) = ${datum}$. So far $B_{${e}}$ holds all the data.`,
  ),
  change: line(
    tex`If $B_e$ misses one of them, raise $e$ by one, and output $0$.`,
    ({ e, x }) => `$B_{${e}}$ misses $f(${x})$. Move on to $e = ${e + 1}$, and output $0$.`,
  ),
  convert: line(
    tex`Let $F(e)$ be the least index of a total function whose graph lies in $B_e$, or $0$ if there is none. It takes $A''$ to compute this.`,
    ({ e, converted }) =>
      converted < 0
        ? `No program on the shelf is seen to have $B_{${e}}$ as its graph, so provisionally $F(${e}) = 0$.`
        : `The first program on the shelf that seems to have $B_{${e}}$ as its graph is ${hyp(converted)}.`,
  ),
  recur: line(
    tex`Lemma 37 lets $A$ compute a sequence $h(e, 0), h(e, 1), \dots$ in which just one index recurs, a copy of $F(e)$. Output its next value, padded with $e$.`,
    ({ index }) => `The learner outputs ${hyp(index)}.`,
  ),
};
