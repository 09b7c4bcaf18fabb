import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import type { learner } from './learner';

export const proof: Proof<typeof adversary | typeof learner> = {
  learner: line(
    tex`The vacillatory learner: on data from $e$ to $e + a$, list $W_e$ a little further. Say $2e$ if at least $a$ members have come, and otherwise $2e + 1$.`,
    ({ guess }) => `The learner says ${hyp(guess)}.`,
  ),
  start: line(
    tex`By the [[recursion-theorem|recursion theorem]], take an $e$ such that $W_e$ is the set built below. It starts empty.`,
    ({ e }) => tex`The fixed point is $e = ${e}$, so the interval starts as $\{${e}\}$.`,
  ),
  short: line(
    tex`Show $L_e$, and pause until $M$ says $2e$.`,
    ({ e, shown, answer, arrived }) =>
      `The data end at $${e + shown - 1}$, as $L_e$ does. $M$ says ${answer}${arrived ? ', so move on' : ', so wait'}.`,
  ),
  long: line(
    tex`Show the next numbers of the ray, until $M$ says $2e + 1$.`,
    ({ e, shown, answer, arrived }) =>
      `The data reach $${e + shown - 1}$, past the end of $L_e$. $M$ says ${answer}${arrived ? ', so stop' : ', so go on'}.`,
  ),
  catchUp: line(
    tex`Enlarge $W_e$ until $L_e$ ends where the data do. That ends a *round*. Go back to the pauses.`,
    ({ e, size }) => `$W_e$ now has ${plural(size - 1, 'member')}, so $L_e$ ends at $${e + size - 1}$.`,
  ),
};
