import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line(
    tex`Let $D_e$ be the worst [[deficiency]] of the $e$-th member on a prefix of the sample, and $e + D_e$ its *cost*.`,
    ({ n, ones, length }) =>
      `The sample has ${plural(n, 'bit')}, with ${plural(ones, 'one')}. Its shortest code takes ${length} bits.`,
  ),
  widen: line(
    tex`A cost is at least $e$, so only the members before the best cost so far need a look.`,
    ({ count }) =>
      `No member examined is cheap enough to stop there. The search now covers the first ${plural(count, 'member')}.`,
  ),
  output: line(
    'Output the first member of least cost.',
    ({ index, place, worst }) =>
      `The cheapest is member ${place}, at cost $${place} + ${worst}$. Output ${hyp(index)}.`,
  ),
};
