import { PAUSE, unpairNat } from '../../../kit/mathematics';
import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { againstBC } from './bc-adversary';
import type { againstConfidence } from './confidence-adversary';
import type { GraphLearner } from './learner';

export const proof: Proof<GraphLearner | typeof againstBC | typeof againstConfidence> = {
  read: line(
    tex`Read pairs $\langle x, y\rangle$, and build a [[friedberg|Friedberg numbering]] $\psi$ of the partial recursive functions.`,
    ({ datum }) =>
      datum === PAUSE
        ? 'The text pauses.'
        : tex`The datum $${datum}$ is the pair $\langle ${unpairNat(datum).join(', ')}\rangle$.`,
  ),
  output: line(
    tex`Raise the quota of each $\psi_i$ to the length of its match. Output the graph of one that is short of its quota, taking them in turn. If none is, repeat the last output.`,
    ({ index, why }) =>
      ({
        owed: `${hyp(index)} is owed an output.`,
        idle: `Nothing is owed, so repeat ${hyp(index)}.`,
        fits: `As printed: ${hyp(index)} is the least that lists all the data already.`,
        fallback: `As printed: no function holds all the data yet, so repeat the largest output, ${hyp(index)}.`,
      })[why],
  ),
  search: line(
    tex`*Not BC.* Let $\sigma$ be the values so far, at first one $0$. [[dovetail|Dovetail]] to find a $k$ such that the guess of $M$ on $\sigma 0^k$ predicts $0$.`,
    ({ k, guess }) => `With $k = ${k}$, $M$ says ${hyp(guess)}.`,
  ),
  refute: line(
    tex`Make that prediction false: take $\sigma 0^k 1$ as the new $\sigma$, and start the next round.`,
    ({ guess, place, errors }) =>
      `${hyp(guess)} gives $0$ at $${place}$, so put $1$ there. That makes ${plural(errors, 'error')}.`,
  ),
  steer: line(
    tex`*Not confident.* Take an $\alpha$ that locks $M$. Extend both $\alpha 0$ and $\alpha 1$, again and again, to strings on which $M$ says $M(\alpha)$.`,
    ({ alpha, guess, left, right }) =>
      tex`The best $\alpha$ so far is $\mathtt{${alpha.name('', 40)}}$. Its guess ${hyp(guess)} has returned ${plural(left, 'time')} above $\alpha 0$, and ${plural(right, 'time')} above $\alpha 1$.`,
  ),
};
