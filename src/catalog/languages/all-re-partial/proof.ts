import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  build: line(
    tex`At stage $s$ read a datum, and build one more stage of a [[friedberg|Friedberg numbering]] $F_0, F_1, \dots$`,
    ({ datum, rows, released }) =>
      `${datum === PAUSE ? 'The text pauses' : `The datum is $${datum}$`}. The numbering has ${plural(rows, 'row')}, and has just released ${plural(released, 'follower')}.`,
  ),
  raise: line(
    tex`Look at the finitely many rows opened so far. If $F_i$ so far agrees with the data on all numbers below $n \le s$, raise its *quota* to $n$.`,
    ({ index, quota, others }) =>
      `${hyp(index)} agrees below $${quota}$, so that is its quota.${others > 0 ? ` ${plural(others, 'other quota rises', 'other quotas rise')} too.` : ''}`,
  ),
  serve: line(
    tex`Output an [[index]] of some $F_i$ that is short of its quota, so that none waits for ever. If none is short, repeat the last output.`,
    ({ index, count, quota, idle }) =>
      idle
        ? `Nothing is owed, so repeat ${hyp(index)}.`
        : `Output ${hyp(index)}. That makes $${count}$ of the $${quota}$ that it is owed.`,
  ),
};
