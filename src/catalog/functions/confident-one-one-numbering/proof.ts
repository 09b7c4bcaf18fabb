import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  fresh: line(
    tex`Call $\sigma$ *new* if $M$’s guess $e$ on it was made on no shorter prefix. Then $f_\sigma$ starts as $\sigma$, and grows to each longer prefix of $\varphi_e$ above $\sigma$ on which $M$ says $e$ again.`,
    ({ length, guess }) =>
      tex`$M$ says ${hyp(guess)} for the first time, so the prefix of length $${length}$ is new. Its member may grow along that guess.`,
  ),
  old: line(
    tex`For any other $\sigma$, let $f_\sigma$ be $\sigma$, one hole, and then zeros.`,
    ({ length, guess }) =>
      tex`$M$ has said ${hyp(guess)} before, so the member for this prefix has its hole at $${length}$.`,
  ),
  rename: line(
    tex`The learner $N$ outputs $f_\tau$, for the shortest prefix $\tau$ on which $M$ made its present guess.`,
    ({ length, index }) =>
      `That guess was first made on the prefix of length $${length}$, so $N$ outputs ${hyp(index)}.`,
  ),
  total: line(
    tex`$f_\sigma$ is total just if $\sigma$ is new, $\varphi_e$ is total and extends it, and $e$ [[recurs]] on $\varphi_e$. So the class is covered, and $N$ learns every total member.`,
  ),
  distinct: line(
    'A hole gives away its string. A finite member ends on the guess of its string, and on a total one only one guess recurs. So no two members are equal.',
  ),
};
