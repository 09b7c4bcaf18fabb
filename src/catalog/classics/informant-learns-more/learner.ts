import { aside, conjecture, GrowingSet, naturals, PAUSE, step, unlabelled } from '../../../kit/mathematics';
import type { OnText } from '../../../kit/mathematics';

/** Says ℕ until some number is labelled out, and from then on the numbers labelled in. */
export function* learner({ text, machine }: OnText) {
  const everything = machine.claim(naturals());
  const [mentioned, members] = [new GrowingSet(), new GrowingSet()];
  let firstOut: number | undefined;
  for (;;) {
    const datum = yield* text.next();
    const label = datum === PAUSE ? undefined : unlabelled(datum);
    if (label && mentioned.add(label.x)) {
      if (label.isIn) members.add(label.x);
      else firstOut ??= label.x;
      yield aside('told', { mentioned, members, told: mentioned.size, ins: members.size, firstOut });
    }
    yield step('read', { datum });

    const guess = firstOut === undefined ? everything : machine.claim(members.term());
    yield conjecture(guess);
    const size = members.size;
    yield firstOut === undefined ? step('all', { guess, size }) : step('finite', { guess, size, firstOut });
  }
}
