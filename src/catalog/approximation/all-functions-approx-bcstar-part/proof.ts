import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line(
    tex`[[dovetail|Dovetail]] all programs $\psi_e$, one value a step. A step is *progress* on the data $\tau$ if its $\psi_e$ fits $\tau$ up to that value.`,
    ({ length, datum }) =>
      tex`Read $f(${length - 1}) = ${datum}$. Now $|\tau| = ${length}$: look for progress from step $${length}$ on.`,
  ),
  first: line(
    tex`Find the first progress from step $|\tau|$ on, by $\psi_e$ say.`,
    ({ e, step }) => `The first progress comes at step $${step}$, by ${hyp(e)}.`,
  ),
  output: line(
    tex`Let $\sigma \preceq \tau$ just outlast all progress by smaller indices. Output $\vartheta(e, |\sigma|)$: copy $\sigma$, then follow $\psi_e$ until a smaller index progresses on $\sigma$ and takes over.`,
    ({ index, copied, rival }) =>
      rival < 0
        ? `No smaller index has made progress. Copy ${plural(copied, 'value')}, and output ${hyp(index)}.`
        : `Among smaller indices, ${hyp(rival)} made progress last, at step $${copied - 1}$. Copy ${plural(copied, 'value')}, and output ${hyp(index)}.`,
  ),
  recurs: line(
    tex`Let $d$ be the target’s least index, progressing at $t_0 < t_1 < \dots$. Smaller ones fall silent, so one $\vartheta(d, \cdot)$ [[recurs]]. A larger $e$ needs ever longer $\sigma$.`,
  ),
  between: line(
    tex`Such a guess copies past some $t_k$, and $d$ takes over at $t_{k+1}$. So its errors are finitely many, and lie strictly between the two.`,
  ),
  comb: line(
    tex`Every column clears, and no late guess errs on $\{t_0, t_1, \dots\}$. That suffices (Proposition 5): guess $n$ is right on a set $S_n$ that gains half of the $t_k$ still left out, and the columns up to $n$ that are clear for good.`,
  ),
};
