import { aside, conjecture, GrowingSet, PAUSE, step, type OnText } from '../../../kit/mathematics';

/** Guesses the set of the numbers seen so far. */
export function* learner({ text, machine }: OnText) {
  const content = new GrowingSet();
  for (let n = 0; ; n++) {
    const datum = yield* text.next();
    const isNew = datum !== PAUSE && content.add(datum);
    if (isNew || n === 0) yield aside('grown', { content, seen: content.size });
    yield step('read', { datum });

    const guess = machine.claim(content.term());
    yield conjecture(guess);
    yield isNew ? step('new', { datum, guess, seen: content.size }) : step('old', { datum, guess });
  }
}
