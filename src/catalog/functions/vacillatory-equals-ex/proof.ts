import { grouped, hyp, line, numeral, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  collect: line(
    'Let $M$ be a vacillatory learner. On $f(0), \\dots, f(n)$, collect all the guesses that it has made so far.',
    ({ n, datum, guess, isNew }) =>
      `$f(${n}) = ${datum}$, and $M$ guesses ${hyp(guess)}${isNew ? ' for the first time' : ' again'}.`,
  ),
  strike: line(
    'Run each on the data for a time that grows with $n$. Strike out any that gives a wrong value; silence is allowed.',
    ({ e, x, value, steps }) =>
      `Within ${grouped(steps)} steps, ${hyp(e)} gives ${numeral(value)} at $${x}$, which is not $f(${x})$. It is out for good.`,
  ),
  mix: line(
    'Let $N$ output one fixed index for the set $S$ of survivors. It runs them side by side, and gives the first answer.',
    ({ size, index, last }) =>
      `$S$ has ${plural(size, 'member')}${index === last ? ', as before' : ''}. $N$ outputs ${hyp(index)}.`,
  ),
  settles: line(
    '$M$ makes finitely many different guesses, and each wrong value shows in the end. So $S$ settles, and with it $N$.',
  ),
  right: line(
    tex`The last survivors agree with $f$ wherever they answer, and one of them is $f$. So their mix is $f$.`,
  ),
};
