import type { Learner, Workspace } from '../../../kit/mathematics';
import { alternate, type TwoSets } from '../lib/two-names/adversary';
import { D, familyLearner, triple, tripleSet, untriple } from './learner';

/** W_d = ℕ is the whole shelf. */
export function* adversary({ machine, ownIndex }: Workspace, opponent: Learner) {
  const own = ownIndex('Wₑ', {
    reading: 'set',
    about: 'Lists the last parts of the triples shown, each time the learner names the long set.',
  });
  const e = own.index;
  const sets: TwoSets = {
    short: triple(D, e, 1),
    long: triple(D, e, 0),
    titles: { short: 'the short set', long: 'the long set' },
    datum: (x) => triple(D, e, x),
    own,
    ownSize: (size) => size,
    setOf(hypothesis) {
      const parts = untriple(hypothesis);
      return parts[2] <= 1 ? tripleSet(...parts) : undefined;
    },
  };
  yield* alternate(machine, opponent, sets, { 'family 0': familyLearner(0), 'family 1': familyLearner(1) });
}
