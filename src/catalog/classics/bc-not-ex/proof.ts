import { hyp, indexName, line, tex, type Proof } from '../../../kit/words';
import { HOLE_LINES } from '../lib/hole/proof';
import type { besideTheHole, learner } from './learner';

export const proof: Proof<typeof learner | typeof besideTheHole> = {
  rough: line(
    tex`Give the data $\sigma$ to the learner $E$, which may settle on a program with finitely many errors.`,
    ({ n, value, guess }) => `$f(${n - 1}) = ${value}$, and $E$ guesses ${hyp(guess)}.`,
  ),
  pave: line(
    tex`$S$ guesses the program that looks $x$ up in $\sigma$ if it can, and otherwise runs the guess of $E$.`,
    ({ n, guess, index }) =>
      `$S$ guesses ${indexName(index)}: the data below $${n}$, and ${indexName(guess)} from there on.`,
  ),
  ...HOLE_LINES,
};
