import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  ask: line(
    tex`On $f[n] = f(0), \dots, f(n)$, ask the [[BC]] learner $M$. The *credit* of a guess $e$ is the length of the opening of $f[n]$ that $\varphi_e$ reproduces, given $n + 1$ steps a place.`,
    ({ n, datum, guess }) => `$f(${n}) = ${datum}$, and $M$ says ${hyp(guess)}.`,
  ),
  spend: line(
    'Choose the earliest guess of $M$ that has more credit than it has had outputs.',
    ({ index, credit, uses }) =>
      `${hyp(index)} has credit $${credit}$ and had ${plural(uses - 1, 'output')}, so it is chosen.`,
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
  wrong: line(
    '$M$ makes finitely many wrong guesses, and each earns finite credit. So almost every output is correct, and hence fits the data.',
  ),
  right: line(
    'The first correct guess earns credit for ever, and so [[recurs]]. Others may too, but padding keeps only the least.',
  ),
};
