import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  fresh: line(
    tex`If $\sigma$ is new, with the guess $e$, then $f_\sigma$ starts as $\sigma$. It grows to each prefix of $\varphi_e$ that extends $\sigma$ and on which $M$ guesses $e$ again.`,
    ({ length, guess }) =>
      tex`$M$ says ${hyp(guess)} for the first time, so the prefix of length $${length}$ is new. Its member may grow along that guess.`,
  ),
  old: line(
    tex`If $\sigma$ is old, then $f_\sigma$ is $\sigma$, one hole, and then zeros.`,
    ({ length, guess }) =>
      tex`$M$ has said ${hyp(guess)} before, so the member for this prefix has its hole at $${length}$.`,
  ),
  rename: line(
    tex`The learner $N$ outputs the position of $f_\tau$ in the list, for the shortest prefix $\tau$ of the data on which $M$ made its present guess.`,
    ({ length, index }) =>
      `That guess was first made on the prefix of length $${length}$, so $N$ outputs ${hyp(index)}.`,
  ),
};
