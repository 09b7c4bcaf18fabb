import { aside, conjecture, GrowingSet, PAUSE, step, type OnText } from '../../../kit/mathematics';
import { admitting, covers, firstMinimal, NOTHING, unionOf, type Pair } from './progressions';

/** Keeps its guess while that contains the data, and otherwise takes a minimal union of two progressions that does. */
export function* learner({ text, machine }: OnText) {
  const content = new GrowingSet();
  let pairs: readonly Pair[] = [NOTHING];
  let [pair, guess] = [NOTHING, machine.claim(unionOf(NOTHING))];
  for (;;) {
    const datum = yield* text.next();
    const isNew = datum !== PAUSE && content.add(datum);
    if (isNew) yield aside('grown', { content, seen: content.size });
    yield step('read', { datum });

    const missed = isNew ? pairs.filter((each) => !covers(each, datum)).length : 0;
    if (missed > 0) {
      pairs = yield* admitting(pairs, datum);
      yield step('split', { datum, missed, pairs });
    }

    if (!isNew || covers(pair, datum)) {
      yield conjecture(guess);
      yield step('keep', { guess });
      continue;
    }
    const dropped = pair;
    pair = yield* firstMinimal(pairs);
    guess = machine.claim(unionOf(pair));
    yield conjecture(guess);
    yield step('change', { datum, dropped, pair, guess });
  }
}
