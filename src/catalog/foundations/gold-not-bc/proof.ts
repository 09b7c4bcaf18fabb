import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  show: line(
    tex`Let $N$ be any learner. Start a [[text]] with $0$. While its [[content]] is $\{0, \dots, n\}$, ask whether $N$’s conjecture contains $n + 1$.`,
    ({ datum, guess }) =>
      `${datum === PAUSE ? 'The text pauses' : `The text shows $${datum}$`}, and $N$ says ${hyp(guess)}.`,
  ),
  stay: line(
    tex`If it does, it is wrong for $\{0, \dots, n\}$. Pause, and ask again.`,
    ({ guess, next }) =>
      `${hyp(guess)} contains $${next}$, which has not been shown. So hold $${next}$ back.`,
  ),
  advance: line(
    tex`If it does not, it is wrong for $\mathbb N$. Show $n + 1$.`,
    ({ guess, next, steps }) =>
      `${hyp(guess)} has not accepted $${next}$ in ${plural(steps, 'step')}. So show $${next}$ next.`,
  ),
  retract: line(
    tex`The question is one for [[K|the halting problem]]. If a “no” turns out wrong, take the text back to that point.`,
    ({ guess, next, dropped }) =>
      `${hyp(guess)} contains $${next}$ after all. Take back ${plural(dropped, 'datum', 'data')}, and hold $${next}$ back.`,
  ),
  stuck: line(
    tex`If the text stays at some $n$, it is a text for a finite set, and almost all conjectures on it are wrong.`,
  ),
  climbs: line(
    tex`Otherwise it is a text for $\mathbb N$, and infinitely many are wrong. Either way $N$ is no [[BC]] learner of the class.`,
  ),
};
