import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  pass: line(
    tex`Let $M$ learn the [[self-describing]] functions from [[incomplete-text|incomplete texts]]. Keep $f(0)$ back, and pass it each later pair $\langle n, f(n)\rangle$.`,
    ({ n, datum, guess }) =>
      tex`${n === 0 ? `$f(0) = ${datum}$ is kept back, and $M$ sees a pause` : tex`$M$ sees $\langle ${n}, ${datum}\rangle$`}. It says ${hyp(guess)}.`,
  ),
  patch: line(
    tex`Output $M$’s guess with $f(0)$ [[patch|patched]] in. Equal guesses give equal outputs, and different ones different.`,
    ({ index }) => `Put the first value back, and output ${hyp(index)}.`,
  ),
  blame: line(
    tex`This fits the data. For by the [[recursion-theorem|recursion theorem]] some $\varphi_e$ is $e, f(1), \dots, f(n), 0, 0, \dots$, and $M$ must be consistent on it.`,
    ({ guess, x, e }) =>
      `${hyp(guess)} contradicts $f(${x})$. But $M$ has seen only pairs of the self-describing ${hyp(e)}, so $M$ is at fault.`,
  ),
  twin: line(
    tex`Likewise a recursive $f$ has a self-describing twin that differs only at $0$. $M$ is reading an incomplete text for the twin.`,
  ),
  recurs: line(
    tex`So one guess of $M$ [[recurs]], and it agrees with $f$ off $0$. Its patch is an index of $f$.`,
  ),
};
