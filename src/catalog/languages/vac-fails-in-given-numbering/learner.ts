import { conjecture, PAUSE, step, type OnText } from '../../../kit/mathematics';
import { interval } from './numbering';

export const STEPS_PER_DATUM = 50;

/** On data from e to e + a it says L_e if a members of W_e have been seen, and otherwise H_e. */
export function* learner({ text, machine }: OnText) {
  let least = Infinity;
  let greatest = -1;
  for (let length = 1; ; length++) {
    const datum = yield* text.next();
    if (datum !== PAUSE) {
      least = Math.min(least, datum);
      greatest = Math.max(greatest, datum);
    }
    let number = 0;
    if (greatest >= 0) {
      const listed = yield* machine.W(least, STEPS_PER_DATUM * length);
      number = listed.size >= greatest - least ? 2 * least : 2 * least + 1;
    }
    const guess = machine.claim(interval(number));
    yield conjecture(guess);
    yield step('learner', { guess });
  }
}
