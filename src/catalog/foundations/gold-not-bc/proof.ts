import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  show: line(
    tex`Start the [[text]] with $0$. After each datum, with $0, \dots, n$ shown so far, ask whether the set that $M$ conjectures contains $n + 1$.`,
    ({ datum, guess }) =>
      `${datum === PAUSE ? 'The text pauses' : `The text shows $${datum}$`}, and $M$ says ${hyp(guess)}.`,
  ),
  stay: line(
    tex`If it does, it is wrong for $\{0, \dots, n\}$. Pause, and ask again.`,
    ({ guess, next }) => `${hyp(guess)} accepts $${next}$, which has not been shown. So hold $${next}$ back.`,
  ),
  advance: line(
    tex`If it does not, it is wrong for $\mathbb N$. Show $n + 1$.`,
    ({ guess, next, steps }) =>
      `${hyp(guess)} has not accepted $${next}$ in ${plural(steps, 'step')}. So show $${next}$ next.`,
  ),
  retract: line(
    tex`The question is one for [[K|the halting problem]]. If a “no” turns out wrong, take the text back to that point.`,
    ({ guess, next, dropped }) =>
      `${hyp(guess)} accepts $${next}$ after all. Take back ${plural(dropped, 'datum', 'data')}, and hold $${next}$ back.`,
  ),
};
