import { hyp, line, tex } from '../../../kit/words';
import { waitingLine } from './patient-examiner';

/** The line of a proof at which φₑ begins with its own index. */
export const ownIndexLine = (text: string) =>
  line(text, (e: number) => tex`The fixed point is ${hyp(e)}, and $\varphi_e(0) = ${e}$.`);

/** The steps of a chase, in the words of one proof. The narration is common to all. */
export const chaseLines = (
  texts: Record<'attempt' | 'escape' | 'collide' | 'tails' | 'waiting', string>,
) => ({
  attempt: line(
    texts.attempt,
    (x: number, value: number, guess: number, bound: number) =>
      `With $${value}$ at place $${x}$, $N$ says ${hyp(guess)}. The bound is $${bound}$.`,
  ),
  escape: line(
    texts.escape,
    (x: number, value: number, guess: number, bound: number) =>
      `$${guess} > ${bound}$, so the guess escapes. Place $${x}$ keeps the value $${value}$.`,
  ),
  collide: line(
    texts.collide,
    (x: number, u: number, v: number, guess: number) =>
      `A collision: $N$ says ${hyp(guess)} whether place $${x}$ holds $${u}$ or $${v}$.`,
  ),
  tails: line(texts.tails, (x: number, u: number, v: number, first: number, second: number) => {
    const values = u === v ? `Both texts get $${u}$` : `The texts get $${u}$ and $${v}$`;
    const guesses = first === second ? `${hyp(first)} on both` : `$${first}$ and $${second}$`;
    return `${values} at place $${x}$. $N$ says ${guesses}.`;
  }),
  waiting: waitingLine(texts.waiting),
});

export type ChaseLines = ReturnType<typeof chaseLines>;
