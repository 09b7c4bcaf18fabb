import { patch, type Term } from '../../../kit/mathematics';
import type { Patching } from '../lib/frontier';
import { iterative } from '../lib/iterative';

/** The printed explanatory learner of the functions that φ_{f(0)} computes but for exactly one hole. */
export const ONE_HOLE: Patching = { shift: 0, checksValues: false, fallsBack: false };

/** A patch whose program and place can be read back from its index, as they can from a one-one s-m-n function. */
interface Suspicion extends Term {
  e: number;
  suspect: number;
}

function suspicion(e: number, suspect: number, value: number): Suspicion {
  const term = patch(e, suspect, value);
  return { ...term, key: `suspecting ${term.key}`, e, suspect };
}

/** The place that a guess of the racing learner patches. */
export const suspectOf = (term: Term | undefined) => (term as Suspicion | undefined)?.suspect;

/**
 * An iterative learner of the same class. Its guess names the one place that may be the hole. At most one of that
 * and the new place is, so it can wait for φₑ to answer at either. Outside the class it may wait for ever.
 */
export const racingLearner = iterative('race', function* (last, x, y, machine) {
  if (last === undefined) return machine.claim(suspicion(y, x, y));
  const { e, suspect } = machine.peek(last) as Suspicion;
  for (let steps = 1; ; steps += Math.ceil(steps / 4)) {
    if ((yield* machine.phi(e, x, steps)) !== undefined) return last;
    if ((yield* machine.phi(e, suspect, steps)) !== undefined) return machine.claim(suspicion(e, x, y));
  }
});
