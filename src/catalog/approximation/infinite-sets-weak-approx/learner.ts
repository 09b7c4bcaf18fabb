import { conjecture, step, type OnText } from '../../../kit/mathematics';
import { Unseen } from '../lib/unseen';

/** Says the data together with everything above their maximum. */
export function* learner({ text, machine }: OnText) {
  const unseen = new Unseen();
  for (;;) {
    const x = yield* text.next();
    const maximum = unseen.greatest;
    unseen.see(x);
    const index = machine.claim(unseen.belowGreatest());
    yield conjecture(index);
    yield x > maximum ? step('record', { x, jumped: x - maximum - 1, index }) : step('other', { x, index });
  }
}
