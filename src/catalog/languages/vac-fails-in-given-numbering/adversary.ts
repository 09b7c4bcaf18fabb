import type { Learner, Workspace } from '../../../kit/mathematics';
import { alternate } from '../lib/two-names/adversary';
import { interval } from './numbering';

export function* adversary({ machine, ownIndex }: Workspace, opponent: Learner) {
  const own = ownIndex('Wₑ', {
    reading: 'set',
    // Any fixed point will do. With 0, the numbers e, 2e and |W_e| would all look alike.
    above: 2,
    about: 'Lists more numbers each time the learner names the ray.',
  });
  const e = own.index;
  yield* alternate(machine, opponent, {
    short: 2 * e,
    long: 2 * e + 1,
    titles: { short: 'the interval', long: 'the ray' },
    setOf: interval,
    datum: (i) => e + i,
    own,
    ownSize: (size) => size - 1,
  });
}
