import { conjecture, GrowingSet, PAUSE, step, type OnText } from '../../../kit/mathematics';

/** A number of changes still allowed, or ω, which lies above every number. */
export type Counter = number | 'ω';

/** Guesses the content, and lowers the counter at each new number. From ω it drops to that number. */
export function* learner({ text, machine }: OnText, start: Counter) {
  const content = new GrowingSet();
  let counter = start;
  for (;;) {
    const datum = yield* text.next();
    const before = counter;
    const isNew = datum !== PAUSE && !content.has(datum);
    if (isNew && counter !== 0) {
      content.add(datum);
      counter = counter === 'ω' ? datum : counter - 1;
    }
    const guess = machine.claim(content.term());
    yield conjecture(guess);
    const fields = { datum, guess, counter, size: content.size };
    if (!isNew) yield step('keep', fields);
    else if (before === 0) yield step('broke', fields);
    else yield before === 'ω' ? step('drop', fields) : step('pay', fields);
  }
}
