import { hyp, line, numeral, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  copy: line(
    tex`Let $A_e$ copy $W_e$ two members at a time. The $A_e$ are just the r.e. sets of even or infinite size. Each $e$ has a [[follower]] $F_i$ that copies $A_e$.`,
    ({ programs, grown }) =>
      `${plural(programs, 'program takes', 'programs take')} part, and ${plural(grown, 'gains', 'gain')} two members.`,
  ),
  release: line(
    tex`If $A_e$ agrees with an earlier $A_j$ further than ever, release its follower: add one member to make an unused set, and freeze it. Give $e$ a new one.`,
    ({ e, rival, length, old, extra, next }) =>
      `${hyp(e)} agrees with ${hyp(rival)} below $${length}$. ${old} gains $${numeral(extra).split(' ')[0]}$ and is frozen, and ${next} takes over.`,
  ),
  list: line(
    'Take the next finite set of odd size. If it is unused, give it an index.',
    ({ index, isNew }) =>
      isNew
        ? `The next set of odd size is unused, and becomes ${hyp(index)}.`
        : `The next set of odd size is already ${hyp(index)}.`,
  ),
  least: line(
    tex`The least $e$ for each set sets finitely many records, and so keeps a follower in the end. Every later $e$ for that set loses them all.`,
  ),
  once: line(
    'So each set of even or infinite size appears once, as a lasting follower, and each set of odd size once, frozen.',
  ),
};
