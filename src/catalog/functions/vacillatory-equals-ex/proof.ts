import type { Nat } from '../../../kit/mathematics';
import { grouped, hyp, line, numeral, plural, tex } from '../../../kit/words';

export const proof = {
  collect: line(
    'Let $M$ be a vacillatory learner. On $f(0), \\dots, f(n)$, collect all the guesses that it has made so far.',
    (n: number, datum: number, guess: number, fresh: number) =>
      `$f(${n}) = ${datum}$, and $M$ guesses ${hyp(guess)}${fresh ? ' for the first time' : ' again'}.`,
  ),
  strike: line(
    'Run each on the data for a time that grows with $n$. Strike out any that gives a wrong value; silence is allowed.',
    (e: number, x: number, value: Nat, steps: number) =>
      `Within ${grouped(steps)} steps, ${hyp(e)} gives ${numeral(value)} at $${x}$, which is not $f(${x})$. It is out for good.`,
  ),
  mix: line(
    'Let $N$ output one fixed index for the set $S$ of survivors. It runs them side by side, and gives the first answer.',
    (size: number, index: number, changed: number) =>
      `$S$ has ${plural(size, 'member')}${changed ? '' : ', as before'}. $N$ outputs ${hyp(index)}.`,
  ),
  settles: line(
    '$M$ makes finitely many different guesses, and each wrong value shows in the end. So $S$ settles, and with it $N$.',
  ),
  right: line(
    tex`The last survivors agree with $f$ wherever they answer, and one of them is $f$. So their mix is $f$.`,
  ),
};
