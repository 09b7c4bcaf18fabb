import { conjecture, END_OF_STAGE, patch, patiently, readAlong, step } from '../../../kit/mathematics';
import type { OnText, Term } from '../../../kit/mathematics';
import { FrontierLearner, type Patching } from '../lib/frontier/learner';
import { iterative } from '../lib/iterative';
import { firstZeroLearner } from '../lib/self-describing';

export const learner = (given: OnText) => readAlong(given, firstZeroLearner, 'learn');

/** The printed explanatory learner of the functions that φ_{f(0)} computes but for exactly one hole. */
const ONE_HOLE: Patching = { shift: 0, checksValues: false, fallsBack: false };

/** A patch whose program and place can be read back from its index, as they can from a one-one s-m-n function. */
interface Suspicion extends Term {
  e: number;
  suspect: number;
}

function suspicion(e: number, suspect: number, value: number): Suspicion {
  const term = patch(e, suspect, value);
  return { ...term, key: `suspecting ${term.key}`, e, suspect };
}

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

/** The racing learner, beside the printed one, which has the whole text. Stages pass while a race is open. */
export function* printedLearners({ text, machine }: OnText) {
  const racer = racingLearner.start(machine);
  const printed = new FrontierLearner(machine, ONE_HOLE);
  const suspectOf = (guess: number) => (machine.peek(guess) as Suspicion).suspect;
  for (let x = 0, last = -1; ; x++) {
    const y = yield* text.next();
    const guess = yield* patiently(racer.next(y), (steps) => [
      step('wait', { x, suspect: suspectOf(last), steps }),
      END_OF_STAGE,
    ]);
    yield conjecture(guess);
    const patching = yield* printed.read(y);
    yield conjecture(patching.guess, 'printed');
    yield step('race', { x, guess, last, suspect: suspectOf(guess), patching });
    last = guess;
  }
}
