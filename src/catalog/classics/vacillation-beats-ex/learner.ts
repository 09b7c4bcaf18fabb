import { conjecture, NO_GUESS, PAUSE, step, type OnText } from '../../../kit/mathematics';
import { intervalOf, rayOf } from '../lib/intervals';

/** The learner runs program e for this many steps for each datum that it has read. */
export const STEPS_PER_DATUM = 50;

/** On data from e to e + a, names L_e if program e is seen to list a numbers, and otherwise H_e. */
export function* learner({ text, machine }: OnText) {
  let [e, top] = [Infinity, -1];
  for (let length = 1; ; length++) {
    const datum = yield* text.next();
    if (datum !== PAUSE) [e, top] = [Math.min(e, datum), Math.max(top, datum)];
    if (top < 0) {
      yield conjecture(machine.claim(NO_GUESS));
      yield step('nothing');
      continue;
    }
    const { size: listed } = yield* machine.W(e, STEPS_PER_DATUM * length);
    const a = top - e;
    const guess = machine.claim(listed >= a ? intervalOf(e) : rayOf(e));
    yield conjecture(guess);
    const fields = { e, a, listed, guess };
    yield listed >= a ? step('interval', fields) : step('ray', fields);
  }
}
