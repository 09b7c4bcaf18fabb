import { conjecture, GrowingSet, naturals, PAUSE, step, type OnText } from '../../../kit/mathematics';

/** Says ℕ when the datum is new, and otherwise the set of all data so far. */
export function* learner({ text, machine }: OnText) {
  const everything = machine.claim(naturals());
  const content = new GrowingSet();
  for (let n = 0; ; n++) {
    const datum = yield* text.next();
    yield step('read', { n, datum });

    const isNew = datum !== PAUSE && content.add(datum);
    const guess = isNew ? everything : machine.claim(content.term());
    yield conjecture(guess);
    yield isNew ? step('novel', { datum, guess, seen: content.size }) : step('familiar', { datum, guess });
  }
}
