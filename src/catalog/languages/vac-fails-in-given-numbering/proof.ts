import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import type { learner } from './learner';

export const proof: Proof<typeof adversary | typeof learner> = {
  learner: line(
    tex`Vac: on data from $e$ to $e + a$, say $L_e$ if $a$ members of $W_e$ have been seen, else $H_e$. This wavers for ever only if both are right.`,
    ({ guess }) => `The learner says ${hyp(guess)}.`,
  ),
  start: line(
    tex`Against any $M$, use the [[recursion-theorem|recursion theorem]] to build $W_e$, empty at first.`,
    ({ e }) => tex`The fixed point is $e = ${e}$, so the interval starts as $\{${e}\}$.`,
  ),
  short: line(
    tex`Show $L_e$, and pause until $M$ says $2e$.`,
    ({ e, shown, answer, arrived }) =>
      `The data end at $${e + shown - 1}$, as $L_e$ does. $M$ says ${answer}${arrived ? ', so move on' : ', so wait'}.`,
  ),
  long: line(
    tex`Extend the interval until $M$ says $2e + 1$.`,
    ({ e, shown, answer, arrived }) =>
      `The data reach $${e + shown - 1}$, past the end of $L_e$. $M$ says ${answer}${arrived ? ', so stop' : ', so go on'}.`,
  ),
  catchUp: line(
    tex`Enlarge $W_e$ until $L_e$ covers the data, and repeat.`,
    ({ e, size }) => `$W_e$ now has ${plural(size - 1, 'member')}, so $L_e$ ends at $${e + size - 1}$.`,
  ),
  fails: line(
    tex`If a wait never ends, $W_e$ is finite and $M$ withholds the only correct name. Otherwise both names [[recurs|recur]].`,
  ),
};
