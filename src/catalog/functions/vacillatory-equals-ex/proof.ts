import { grouped, hyp, line, numeral, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  collect: line(
    tex`Read $f(n)$ and ask $M$. If it has not made this guess before, put the guess in $S$.`,
    ({ n, datum, guess, isNew }) =>
      `$f(${n}) = ${datum}$, and $M$ guesses ${hyp(guess)}${isNew ? ' for the first time' : ' again'}.`,
  ),
  strike: line(
    tex`Run each member of $S$ on $0, \dots, n$, for a time that grows with $n$. Strike out for good any that gives a wrong value. Silence is allowed.`,
    ({ e, x, value, steps }) =>
      `Within ${grouped(steps)} steps, ${hyp(e)} gives ${numeral(value)} at $${x}$, which is not $f(${x})$. It is out for good.`,
  ),
  mix: line(
    tex`$N$ outputs the mix of $S$, which runs the members side by side and gives the first answer.`,
    ({ size, index, last }) =>
      `$S$ has ${plural(size, 'member')}${index === last ? ', as before' : ''}. $N$ outputs ${hyp(index)}.`,
  ),
};
