import { conjecture, naturals, step, type OnText } from '../../../kit/mathematics';
import { Unseen } from '../lib/unseen';

/** On a new number x, says ℕ without the unseen numbers below x. */
export function* learner({ text, machine }: OnText) {
  const unseen = new Unseen();
  let index = machine.claim(naturals());
  for (;;) {
    const datum = yield* text.next();
    const isNew = unseen.see(datum);
    if (isNew) index = machine.claim(unseen.belowNewest());
    yield conjecture(index);
    yield isNew
      ? step('guess', { x: datum, index, greatest: unseen.greatest })
      : step('keep', { datum, index });
  }
}
