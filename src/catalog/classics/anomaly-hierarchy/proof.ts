import { hyp, line, type Proof } from '../../../kit/words';
import type { holeAdversary } from '../lib/hole/adversary';
import type { guessFirstValue } from '../lib/hole/learner';
import { HOLE_LINES } from '../lib/hole/proof';

export const proof: Proof<typeof guessFirstValue | typeof holeAdversary> = {
  first: line(
    'The learner that may err in one place always guesses $f(0)$.',
    ({ n, datum, guess }) => `It reads $f(${n}) = ${datum}$, and guesses ${hyp(guess)}.`,
  ),
  ...HOLE_LINES,
};
