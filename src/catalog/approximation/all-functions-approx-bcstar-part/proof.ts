import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line(
    tex`Read one more value of $f$, and let $\tau$ be the values so far.`,
    ({ length, datum }) =>
      tex`Read $f(${length - 1}) = ${datum}$. Now $|\tau| = ${length}$: look for progress from step $${length}$ on.`,
  ),
  first: line(
    tex`Find the first step from $|\tau|$ on that is progress on $\tau$, and let $e$ be the index that makes it.`,
    ({ e, step }) => `The first progress comes at step $${step}$, by ${hyp(e)}.`,
  ),
  output: line(
    tex`Let $s$ be the last step before $|\tau|$ at which an index below $e$ made progress on $\tau$, or $0$. Let $\sigma$ be the first $s + 1$ values, or none if $e = 0$. Output the index of $\vartheta_{e,\sigma}$.`,
    ({ index, copied, rival }) =>
      rival < 0
        ? `No smaller index has made progress. Copy ${plural(copied, 'value')}, and output ${hyp(index)}.`
        : `Among smaller indices, ${hyp(rival)} made progress last, at step $${copied - 1}$. Copy ${plural(copied, 'value')}, and output ${hyp(index)}.`,
  ),
};
