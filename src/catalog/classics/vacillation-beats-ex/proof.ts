import type { FieldsOf } from '../../../kit/mathematics';
import { forkLines, hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import { STEPS_PER_DATUM, type learner } from './learner';

const { same, differs, waiting } = forkLines('with pauses, and with the next numbers in order');

const told = ({ e, a, listed, guess }: FieldsOf<typeof learner, 'ray'>) =>
  `The data run from $${e}$ to $${e + a}$, so $a = ${a}$. Program $${e}$ has listed ${plural(listed, 'number')}. The guess is ${hyp(guess)}.`;

export const proof: Proof<typeof learner | typeof adversary> = {
  nothing: line('The learner $V$ says “?” until it has seen a number.', () => 'Only pauses have come.'),
  interval: line(
    tex`On $t$ data with least number $e$ and greatest $e + a$, it runs program $e$ for $${STEPS_PER_DATUM}t$ steps. If that lists at least $a$ numbers, it guesses $L_e$.`,
    told,
  ),
  ray: line('Otherwise the data have outrun what is known of $L_e$, and it guesses $H_e$.', told),
  begin: line(
    tex`The adversary lists a set $W_e$, knowing $e$ by the [[recursion-theorem|recursion theorem]]. At first $W_e$ is empty, and the text is $\sigma = e$.`,
    ({ e }) => tex`The program is ${hyp(e)}. So far $L_e = \{${e}\}$.`,
  ),
  same,
  differs,
  commit: line(
    tex`Add the data that led to that guess to $\sigma$. List one more member of $W_e$ for each new number, so that $L_e$ catches up. Then try again.`,
    ({ stem, e, size }) =>
      tex`Now $W_e$ has ${plural(size, 'member')}, so $L_e$ reaches $${e + size}$, as $\sigma$ does. The guess has changed ${plural(stem.forks, 'time')}.`,
  ),
  waiting,
};
