import { hyp, line, numeral, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  copy: line(
    tex`Run each program $e$ that has joined a little further. If it has listed two more members, put them into $A_e$, and into the row that is its [[follower]].`,
    ({ programs, grown }) =>
      `${plural(programs, 'program takes', 'programs take')} part, and ${plural(grown, 'gains', 'gain')} two members.`,
  ),
  release: line(
    tex`If $A_e$ agrees with an earlier $A_j$ further than ever, release its follower: add one member to make a set that no frozen row has, and freeze it. Give $e$ a new row, filled with $A_e$ so far.`,
    ({ e, rival, length, old, extra, next }) =>
      `$A_{${e}}$ agrees with $A_{${rival}}$ below $${length}$. ${old} gains $${numeral(extra).split(' ')[0]}$ and is frozen, and ${next} takes over.`,
  ),
  list: line(
    'Take the next finite set of odd size. If no frozen row has it, give it a frozen row.',
    ({ index, isNew }) =>
      isNew
        ? `The next set of odd size is unused, and gets the index ${hyp(index)}.`
        : `The next set of odd size already has the index ${hyp(index)}.`,
  ),
};
