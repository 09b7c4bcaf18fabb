import type { Followed, Look } from '../../../kit/charts';
import type { Cases } from '../../../kit/verdicts';
import { hyp, tex } from '../../../kit/words';
import { omits, type adversary, type GoldTurn } from './adversary';

/** The level is the greatest number shown. */
const CASES: Cases = {
  stuck: ({ level, since }) =>
    `Since stage ${since} the text has not lastingly got past $${level}$: the conjectures keep turning out to contain $${level + 1}$. If that lasts, $M$ fails on a finite set.`,
  rising: ({ level }) =>
    tex`The text is climbing: $M$ has left out each number up to $${level}$ before it came, and those answers have stood. If that goes on, it fails on $\mathbb N$.`,
};

/** The judge may wait longer than the adversary has, and see an omission that is going to be taken back. */
function hasty(look: Look, turns: (GoldTurn | undefined)[]): string | undefined {
  const { place } = look.judge.budget(look);
  const turn = turns.find(
    (each) =>
      each && omits(each) && typeof look.observer.probe(each.guess, each.next, place).answer === 'number',
  );
  return (
    turn && `${hyp(turn.guess)} does accept $${turn.next}$, only late. The text will be taken back to there.`
  );
}

export function judgeDuel(duel: Followed<typeof adversary>): void {
  const suspects = duel.track({ answer: ({ turn, oldestOmission }) => [oldestOmission, turn] });
  duel.progress({
    ...CASES,
    doubt: ({ course }, look) => (course === 'rising' ? hasty(look, suspects.at(look.step)!) : undefined),
  });
}
