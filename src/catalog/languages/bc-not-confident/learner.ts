import { conjecture, PAUSE, PeriodicSet, step } from '../../../kit/mathematics';
import type { Learner, OnText, Term } from '../../../kit/mathematics';
import { tagged, withExtras } from '../lib/tagged-sets';
import { BASE } from './base-set';

/** W_a together with the data. */
export const withData = (a: number, data: readonly number[]): Term =>
  withExtras(a, PeriodicSet.finite(data.filter((x) => x !== PAUSE)));

/** A BC learner for the sets A ∪ D with D finite. */
export function* learner({ text, machine }: OnText) {
  const data: number[] = [];
  for (;;) {
    const datum = yield* text.next();
    data.push(datum);
    yield data.length;
    const guess = machine.claim(withData(BASE, data));
    yield conjecture(guess);
    yield step('learn', { datum, guess });
  }
}

/** A BC learner for all the sets {e} ⊕ (W_e ∪ D) with D finite. It says 0 until it has read e. */
export const taggedAddingLearner: Learner = {
  key: 'tagged adding',
  start(machine) {
    const halves: number[] = [];
    let e: number | undefined;
    return {
      *next(datum) {
        if (datum % 2 === 0) e ??= datum / 2;
        else if (datum !== PAUSE) yield halves.push((datum - 1) / 2);
        return e === undefined ? 0 : machine.claim(tagged(e, machine.claim(withData(e, halves))));
      },
    };
  },
};
