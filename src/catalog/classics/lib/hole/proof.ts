import { forkLines, hyp, line, tex, type Proof } from '../../../../kit/words';
import type { holeAdversary } from './adversary';

const { same, differs, waiting } = forkLines('along $f_0$, and along $f_1$');

export const HOLE_LINES: Proof<typeof holeAdversary> = {
  begin: line(
    tex`Write a function $\varphi_e$, knowing $e$ by the [[recursion-theorem|recursion theorem]]. Put $\varphi_e(0) = e$, and begin the text $\sigma$ with $e$.`,
    ({ e }) => tex`The program is ${hyp(e)}, so $\varphi_e(0) = ${e}$.`,
  ),
  open: line(
    tex`Leave a hole at the next place. Let $f_0$ and $f_1$ fill it with $0$ and with $1$, and go on with zeros.`,
    ({ hole, guess }) => `The hole is at $${hole}$, and $M$ guesses ${hyp(guess)}.`,
  ),
  same: {
    ...same,
    text: tex`Try $M$ along $f_0$ and $f_1$, in turn and a value further each time. Write the zeros that it has read after the hole into $\varphi_e$.`,
  },
  differs,
  fill: line(
    tex`Add the values that led to that guess to $\sigma$ and to $\varphi_e$, and fill the hole that way. The first unwritten place is the next hole.`,
    ({ filled, value, hole }) => tex`Now $\varphi_e(${filled}) = ${value}$, and the hole moves to $${hole}$.`,
  ),
  waiting: {
    ...waiting,
    text: tex`While $M$ does not answer, write one more zero into $\varphi_e$ at each stage.`,
  },
};
