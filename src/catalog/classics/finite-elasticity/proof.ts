import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';
import { pairName } from './progressions';

export const proof: Proof<typeof learner> = {
  read: line(tex`Read the next datum $x$.`, ({ datum }) =>
    datum === PAUSE ? 'The text pauses.' : `The datum is $${datum}$.`,
  ),
  split: line(
    tex`Replace each listed pair $(A, B)$ that misses $x$ by two: one with $A$ stretched to $x$, and one with $B$ stretched to $x$. Then strike out, one by one, each pair for which another is as tight.`,
    ({ datum, missed, pairs }) =>
      `$${datum}$ is missed by ${plural(missed, 'pair')}. After stretching, the list has ${plural(pairs.length, 'pair')}.`,
  ),
  keep: line(
    'If the guess still contains all the data, output the same index again.',
    ({ guess }) => `No datum lies outside ${hyp(guess)}, so it stays.`,
  ),
  change: line(
    tex`Otherwise guess $A \cup B$ for the first listed pair whose union is minimal.`,
    ({ datum, dropped, guess }) => `${pairName(dropped)} lacks $${datum}$. The new guess is ${hyp(guess)}.`,
  ),
};
