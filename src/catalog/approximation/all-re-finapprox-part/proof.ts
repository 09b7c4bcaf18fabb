import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  fire: line(
    tex`Give each index $j$ a counter $c_j = 0$. It *fires* when $W_j$ so far equals the data on $0, \dots, c_j$, and then $c_j$ rises by one.`,
    ({ j, counter, more }) =>
      `${hyp(j)} matches the data up to $${counter}$, and fires.${more > 0 ? ` So ${more === 1 ? 'does' : 'do'} ${plural(more, 'larger index', 'larger indices')}.` : ''}`,
  ),
  mend: line(
    'Let $j$ be the least that fires, and $m$ the last stage at which a smaller one did. Output the data below $m$, with $W_j$ from $m$ on.',
    ({ j, m, index }) =>
      `${m > 0 ? `An index below $${j}$ last fired at stage $${m}$, so the data overrule $W_{${j}}$ below $${m}$.` : 'No smaller index has fired since stage $0$, so nothing is patched.'} Output ${hyp(index)}.`,
  ),
  idle: line(
    'If none fires, output the data, [[pad|padded]] by the stage.',
    ({ index }) => `Nothing fires. Output ${hyp(index)}, which will never come again.`,
  ),
  correct: line(
    'Just the correct indices fire infinitely often. For the least, $m$ and the data below it settle, so one correct index [[recurs]].',
  ),
  larger: line(
    'For all larger ones $m$ grows without bound. That retires each of their indices, and puts each column under the patch, where it clears.',
  ),
};
