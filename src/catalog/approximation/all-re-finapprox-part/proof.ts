import { hyp, indexName, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  fire: line(
    tex`Each index $j$ that has joined in has a counter $c_j$, at first $0$. It *fires*, at most once a stage, if what it has listed so far equals the data on $0, \dots, c_j$. Then $c_j$ rises by one.`,
    ({ j, counter, more }) =>
      `The set of ${hyp(j)} matches the data up to $${counter}$, so that index fires.${more > 0 ? ` So ${more === 1 ? 'does' : 'do'} ${plural(more, 'larger index', 'larger indices')}.` : ''}`,
  ),
  mend: line(
    'Let $j$ be the least index that fires, and $m$ the last stage at which a smaller one did, or $0$. Guess $W_j$ patched below $m$ with the data.',
    ({ j, m, index }) =>
      `${m > 0 ? `An index below ${indexName(j)} last fired at stage $${m}$, so the data overrule $W_{${j}}$ below $${m}$.` : 'No smaller index has fired since stage $0$, so nothing is patched.'} Output ${hyp(index)}.`,
  ),
  idle: line(
    'If no index fires, guess just the data, with an index that is [[pad|padded]] by the stage.',
    ({ index }) => `Nothing fires. Output ${hyp(index)}, which will never come again.`,
  ),
};
