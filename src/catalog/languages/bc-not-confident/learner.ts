import { conjecture, GrowingSet, PAUSE, step } from '../../../kit/mathematics';
import type { Learner, OnText } from '../../../kit/mathematics';
import { tagged, withExtras } from '../lib/tagged-sets';
import { BASE } from './base-set';

/** A BC learner for the sets A ∪ D with D finite. */
export function* learner({ text, machine }: OnText) {
  const content = new GrowingSet();
  for (let n = 1; ; n++) {
    const datum = yield* text.next();
    if (datum !== PAUSE) content.add(datum);
    yield n;
    const guess = machine.claim(withExtras(BASE, content.term()));
    yield conjecture(guess);
    yield step('learn', { datum, guess });
  }
}

/** A BC learner for all the sets {e} ⊕ (W_e ∪ D) with D finite. It says 0 until it has read e. */
export const taggedAddingLearner: Learner = {
  key: 'tagged adding',
  start(machine) {
    const halves = new GrowingSet();
    let read = 0;
    let e: number | undefined;
    return {
      *next(datum) {
        if (datum % 2 === 0) e ??= datum / 2;
        else if (datum !== PAUSE) {
          halves.add((datum - 1) / 2);
          yield ++read;
        }
        return e === undefined ? 0 : machine.claim(tagged(e, machine.claim(withExtras(e, halves.term()))));
      },
    };
  },
};
