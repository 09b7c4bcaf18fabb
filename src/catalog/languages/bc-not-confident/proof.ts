import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import type { firstProof } from './construction';
import type { learner } from './learner';

export const proof: Proof<typeof adversary | typeof firstProof | typeof learner> = {
  floor: line(
    tex`*Proof 2.* Extend the text with members of $A$ until its floor is at rest. Call the text so far $\sigma_n$, and its floor $e_n$.`,
    ({ n, floor, again }) =>
      again
        ? `$M$ can be led to ${hyp(floor)} once more, and no lower.`
        : `The least output within reach is now ${hyp(floor)}. Take it as $e_{${n}}$.`,
  ),
  insert: line(
    tex`Append a new number $x_n \notin A$ after which the floor is still at least $e_n$, and repeat.`,
    ({ n, x }) => `$${x}$ has not been seen in $A$, so try $x_{${n}} = ${x}$.`,
  ),
  entered: line(
    tex`A run can only try a number as $x_n$. It takes the number back if that turns up in $A$.`,
    ({ n, x }) => `$${x}$ has entered $A$, so it cannot be $x_{${n}}$. The text goes back to before it.`,
  ),
  rejected: line(
    tex`It also takes $x_n$ back if data from $A$ then bring $M$ below $e_n$.`,
    ({ n, x }) => `After $${x}$, $M$ can drop below $e_{${n}}$. Try another number.`,
  ),
  learn: line(
    tex`The BC learner of proof 2: guess $A$ together with the data.`,
    ({ guess }) => `The BC learner says ${hyp(guess)}.`,
  ),
  add: line(
    tex`*Proof 1.* The BC learner reads $e$ off the even datum. It guesses $\{e\} \oplus W_e$ together with the data.`,
    ({ guess }) => `The BC learner says ${hyp(guess)}.`,
  ),
  sparse: line(
    tex`If $W_e$ lacks infinitely many numbers, choose *holes* $a_0 < a_1 < \dots$ among them, very far apart.`,
    ({ holes }) =>
      holes.length === 0
        ? 'Every number tried so far is in $W_e$.'
        : `A run only doubles from one hole to the next. For now the holes are $${holes.join(', ')}$.`,
  ),
  claim: line(
    tex`Run $M$ on the sets $\{e\} \oplus (\mathbb N - \{a_0, \dots, a_k\})$, and look for one index that [[recurs]] on two of them.`,
    ({ twice }) =>
      twice === undefined
        ? 'No index has kept returning on two of the sets.'
        : `${hyp(twice)} keeps returning on two of the sets, and can name only one.`,
  ),
};
