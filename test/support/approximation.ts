import fc from 'fast-check';
import { attempt } from '../../src/core/machine/driver';
import { machineWithShelf } from '../../src/core/machine/machine';
import { upTo } from '../../src/core/numbers';
import { asLearner } from '../../src/kit/mathematics';
import { dataOf, membersOf, outputsOf } from './runs';

/** Seeded learners with decidable guesses: each drops a pseudo-random choice of the unseen numbers. */
export const erraticLearners = fc
  .tuple(fc.integer({ min: 1, max: 50 }), fc.integer({ min: 2, max: 6 }), fc.integer({ min: 1, max: 4 }))
  .map(
    ([salt, period, dropped]) => `def learner(data):
    n = len(data)
    return cofinite([x for x in range(max(data) + 4) if x not in data and (x * x + n * ${salt}) % ${period} < ${dropped}])`,
  );

/** The opponent's guesses, as exact sets. */
export const guessesOf = (session) => outputsOf(session, 'opponent').map((e) => session.run.machine.exact(e));

/** The numbers below `bound` that the text has not shown. */
export function unshownBelow(session, bound) {
  const shown = new Set(dataOf(session));
  return upTo(bound).filter((x) => !shown.has(x));
}

/** The places below `bound` at which a guess differs from a set. */
export function errorsOf(session, e, has, bound) {
  const members = new Set(membersOf(session, e, bound));
  return upTo(bound).filter((x) => members.has(x) !== has(x));
}

/** A learner's outputs on some data, outside any entry. */
export function guessesOn(learner, data, machine = machineWithShelf()) {
  const state = asLearner('tested', learner).start(machine);
  return data.map((datum) => attempt(state.next(datum), 1e9));
}
