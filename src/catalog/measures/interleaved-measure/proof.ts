import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import { percent } from '../lib/mass';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  forward: line(tex`The $\mu_Z$ are [[orthogonal]], so Theorem 1.6 leads from reals to measures.`),
  ask: line(
    tex`Conversely, ask a weak learner $V$ about $Z{\upharpoonright}n$ with all $2^n$ strings of tosses.`,
    ({ n, bit, states }) =>
      `$Z(${n - 1}) = ${bit}$. The $2^{${n}}$ branches leave $V$ in ${plural(states, 'state')}.`,
  ),
  vote: line(
    tex`Each guess votes for the next bit to which it gives a chance above $1/2$. In the end a right guess votes for $Z(n)$.`,
    ({ n, zero, one }) =>
      `For $Z(${n})$, ${percent(zero)} of the branches vote 0 and ${percent(one)} vote 1.`,
  ),
  copy: line(
    tex`The program $g(\rho)$ copies $\rho$, and then follows two-thirds majorities. For BC, output $g(Z{\upharpoonright}n)$.`,
    ({ n, index }) =>
      `Copy all ${plural(n, 'bit')} seen, and leave the rest to the vote: output ${hyp(index)}.`,
  ),
  settle: line(
    tex`For EX, output $g(Z{\upharpoonright}n_0)$ for the least $n_0$ since which $5/6$ have kept their guess and never more than $1/6$ have voted amiss.`,
    ({ steady, sound, printed, index }) =>
      `${printed ? 'Two thirds' : 'Five sixths'} have kept their guess since level ${steady}, and ${printed ? 'no output after' : 'the votes are sound from'} level ${sound}${printed ? ' is refuted' : ''}. Output ${hyp(index)}.`,
  ),
  total: line(tex`$n_0$ settles. The steady guesses are total, so $2/3$ vote for each later bit of $Z$.`),
};
