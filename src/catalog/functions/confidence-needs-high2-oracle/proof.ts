import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  assume: line(
    tex`Let $N$, with the oracle $B$, be a confident learner of the class.`,
    () =>
      'We shall decide cofiniteness with two jumps of $B$. The $N$ that runs here has no oracle, so it must fail somewhere.',
  ),
  theta: line(
    tex`From $d$, compute an index $e$ of a partial function $\theta$. It has finitely many blanks if $W_d$ is [[cofinite]], and no recursive extension if not.`,
    ({ d, e }) => `Here $d$ is ${hyp(d)}, and $e$ is ${hyp(e)}.`,
  ),
  low: line(
    tex`Take a [[PA-complete]] $A$ with $(A \oplus B)' \equiv_T B'$. It fills the blanks of $\theta$.`,
    () => 'No run has such an $A$. Its stand-in writes $0$ in a cell that stays blank for long.',
  ),
  feed: line(
    tex`Give $N$ the function $f$ that opens with $0^{e+1}1$, and equals the completed $\theta$ at all later places.`,
    ({ x, value, filled, guess }) =>
      tex`${filled ? tex`$\theta(${x})$ is blank so far, and $A$ supplies $${value}$` : `$f(${x}) = ${value}$`}. $N$ guesses ${hyp(guess)}.`,
  ),
  find: line(
    tex`Just one index [[recurs]]. Two jumps of $A \oplus B$ find it, and so $B''$ does.`,
    ({ guess, times, recurs }) =>
      `No finite run can find it. To go on, take ${recurs ? 'the one that recurs so far' : '$N$’s last guess'}, ${hyp(guess)}, which $N$ has made ${plural(times, 'time')}.`,
  ),
  check: line(
    tex`$B''$ also tells whether that index computes $f$. It does if $W_d$ is cofinite, for then $f$ is in the class. If not, $f$ is not recursive.`,
    ({ guess, miss, length }) =>
      miss < 0
        ? `${hyp(guess)} gives all ${length} values read. If it recurred and stayed right, the answer would be “cofinite”.`
        : `${hyp(guess)} is not seen to give $f(${miss})$. If it recurred and never did, the answer would be “coinfinite”.`,
  ),
  conclude: line(
    tex`So $B''$ decides cofiniteness, which is as hard as [[K|K″]].`,
    () =>
      tex`Hence $B'' \ge_T K''$. For a recursive $B$ that is false, so any $N$ that you write gives a wrong answer, or none, for some $d$.`,
  ),
};
