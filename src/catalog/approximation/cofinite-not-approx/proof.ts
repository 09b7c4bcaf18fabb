import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  choose: line(
    tex`Suppose that $N$ approximates $L$ with the [[witness-set|witness set]] $V$. Choose $w \in L \cap V$ not yet shown.`,
    ({ w }) => tex`The least unshown member of $L \cap V$ is $w = ${w}$. Keep it back.`,
  ),
  wait: line(
    tex`Show $L - \{w\}$ in ascending order, as long as the guess contains $w$.`,
    ({ datum, guess, w }) => `After $${datum}$, the guess ${hyp(guess)} still contains $${w}$.`,
  ),
  caught: line(
    'When a guess omits $w$, it is wrong about $L$ at a place in $V$.',
    ({ datum, guess, w }) =>
      `After $${datum}$, the guess ${hyp(guess)} omits $${w}$, which is in $L$ and in $V$.`,
  ),
  release: line(
    'Then show the rest of $L$ up to $w$, and choose again.',
    ({ datum, guess, w }) =>
      `Show $${datum}$${datum === w ? ' after all' : `, on the way to $${w}$`}. The learner says ${hyp(guess)}.`,
  ),
  stuck: line(
    tex`If one wait never ends, the text is for the cofinite set $L - \{w\}$, and column $w$ never clears.`,
  ),
  endless: line('Otherwise the text is for $L$, and infinitely many guesses err on $V$.'),
};
