import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import { percent } from '../lib/mass';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  ask: line(
    tex`After $n$ bits of $Z$, ask the weak learner $V$ for its guess on each of the $2^n$ branches of level $n$.`,
    ({ n, bit, states }) =>
      `$Z(${n - 1}) = ${bit}$. The $2^{${n}}$ branches leave $V$ in ${plural(states, 'state')}.`,
  ),
  vote: line(
    tex`Each branch votes for the next bit to which its guess gives a chance above $1/2$, if there is one.`,
    ({ n, zero, one }) =>
      `For $Z(${n})$, ${percent(zero)} of the branches vote 0 and ${percent(one)} vote 1.`,
  ),
  copy: line(
    tex`The program $g(\rho)$ copies $\rho$, and then follows two-thirds majorities. For BC, output $g(Z{\upharpoonright}n)$.`,
    ({ n, index }) =>
      `Copy all ${plural(n, 'bit')} seen, and leave the rest to the vote: output ${hyp(index)}.`,
  ),
  settle: line(
    tex`For EX, output $g(Z{\upharpoonright}n_0)$ for the least $n_0$ that passes two tests. Since level $n_0$, $5/6$ of the branches have kept their guess. On each level from $n_0$ to $n - 1$, at most $1/6$ are seen to answer amiss.`,
    ({ steady, sound, printed, index }) =>
      `${printed ? 'Two thirds' : 'Five sixths'} have kept their guess since level ${steady}, and ${printed ? 'no output after' : 'at most a sixth have answered amiss from'} level ${sound}${printed ? ' is refuted' : ''}. Output ${hyp(index)}.`,
  ),
};
