import { aside, conjecture, Examiner, GrowingSet, PAUSE, quietly, step } from '../../../kit/mathematics';
import type { Learner, OnText, Workspace } from '../../../kit/mathematics';
import { NestedFamily } from './construction';

/** The BC learner's guess on so many data. In the duel they are the first members of L_n. */
export const learnStep = (guess: number, read: number, n?: number) => step('learn', { guess, read, n });

/** The BC learner. It runs one stage of the construction for each datum. */
export function* learner(given: OnText & Workspace, opponent: Learner) {
  const { text, machine } = given;
  const family = new NestedFamily(given, new Examiner(opponent, machine));
  const data = new GrowingSet();
  let isCutOff = false;
  for (let read = 1; ; read++) {
    const datum = yield* text.next();
    yield* quietly(family.nextStage());
    yield aside('levels', { levels: family.floors.levels });
    if (datum !== PAUSE) data.add(datum);
    isCutOff ||= datum > 0 && datum % 3 === 0;
    const guess = machine.claim(isCutOff ? data.term() : family.guess(data));
    yield conjecture(guess);
    yield learnStep(guess, read);
  }
}
