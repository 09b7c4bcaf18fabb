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
    tex`Output the graph of $\psi_i$ at least $n$ times iff it is seen to match the data at all $x < n$.`,
    ({ index, why }) =>
      ({
        owed: `${hyp(index)} is owed an output.`,
        idle: `Nothing is owed, so repeat ${hyp(index)}.`,
        fits: `As printed: ${hyp(index)} is the least that holds all the data already.`,
        fallback: `As printed: no function holds all the data yet, so repeat the largest output, ${hyp(index)}.`,
      })[why],
  ),
  conservative: line(
    tex`Only the target [[recurs]]. A total function has no proper extension and no second index, so nothing else covers it.`,
  ),
  search: line(
    tex`*Not BC.* Given $N$ and values $\sigma$, [[dovetail]] to find a $k$ such that $N$’s conjecture on $\sigma 0^k$ predicts $0$ next.`,
    ({ k, guess }) => `With $k = ${k}$, $N$ says ${hyp(guess)}.`,
  ),
  refute: line(
    tex`Go on from $\sigma 0^k 1$. So $N$ errs for ever on $\sigma 0^\infty$, or infinitely often on the function built.`,
    ({ guess, place, errors }) =>
      `${hyp(guess)} gives $0$ at $${place}$, so put $1$ there. That makes ${plural(errors, 'error')}.`,
  ),
  steer: line(
    tex`*Not confident.* A confident $N$ has an $\alpha$ above which it can always be steered back to $N(\alpha)$. Do that above both $\alpha 0$ and $\alpha 1$: one index recurs on two functions.`,
    ({ alpha, guess, left, right }) =>
      tex`The best $\alpha$ so far is $\mathtt{${alpha.name('', 40)}}$. Its guess ${hyp(guess)} has returned ${plural(left, 'time')} above $\alpha 0$, and ${plural(right, 'time')} above $\alpha 1$.`,
  ),
};
