import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  ask: line(
    tex`Read $f(n)$ and ask $M$. Run its guesses so far, for a time that grows with $n$. The credit of each is the number of values $f(0), f(1), \dots$ that it gives without a gap.`,
    ({ n, datum, guess }) => `$f(${n}) = ${datum}$, and $M$ says ${hyp(guess)}.`,
  ),
  spend: line(
    tex`Choose and pay the earliest guess of $M$ whose credit is more than the number of its payments.`,
    ({ index, credit, uses }) =>
      `${hyp(index)} has credit $${credit}$ and had been paid ${plural(uses - 1, 'time')}, so it is chosen.`,
  ),
  fill: line(
    'If there is none, choose what $M$ says now.',
    ({ guess }) => `No guess has credit to spare, so fall back on ${hyp(guess)}.`,
  ),
  pad: line(
    tex`Output the choice, [[pad|padded]] with the number of smaller choices before it.`,
    ({ tag, index }) =>
      `${plural(tag, 'earlier choice was', 'earlier choices were')} smaller. Output ${hyp(index)}.`,
  ),
};
