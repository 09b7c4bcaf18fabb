import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line(tex`At stage $n$, read the next datum $a_n$.`, ({ n, datum }) =>
    datum === PAUSE
      ? tex`$n = ${n}$: the text pauses.`
      : tex`$n = ${n}$: the datum is $a_{${n}} = ${datum}$.`,
  ),
  novel: line(
    tex`If $a_n$ is a number not seen before, output a fixed [[index]] of $\mathbb N$.`,
    ({ datum, guess, seen }) =>
      `$${datum}$ is new, so conjecture ${hyp(guess)}. It has now been output ${plural(seen, 'time')}.`,
  ),
  familiar: line(
    tex`Otherwise output the [[canonical|canonical index]] of the [[content]] so far.`,
    ({ datum, guess }) =>
      `${datum === PAUSE ? 'A pause brings nothing new' : `$${datum}$ has been seen before`}, so conjecture ${hyp(guess)}, the index of the content.`,
  ),
};
