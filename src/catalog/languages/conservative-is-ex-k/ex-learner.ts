import { aside, conjecture, OPPONENT, PAUSE, step } from '../../../kit/mathematics';
import type { Learner, OnText } from '../../../kit/mathematics';
import { answered, STEPS_PER_STAGE } from './oracle';

/** A conjecture of M, first made on datum `since`, and how many of the data it has been seen to contain. */
export interface PastConjecture {
  readonly index: number;
  readonly since: number;
  readonly holds: number;
}

/** Names the earliest of M's conjectures that contains the data, with step-bounded answers in place of K. */
export function* exLearner({ text, machine }: OnText, conservative: Learner) {
  const M = conservative.start(machine);
  const data: number[] = [];
  const past: PastConjecture[] = [];
  const known = new Set<number>();

  function* contains(index: number, x: number) {
    if (x === PAUSE) return true;
    const halts = (yield* machine.phi(index, x, STEPS_PER_STAGE * data.length)) !== undefined;
    yield answered([index, x], halts);
    return halts;
  }

  function* earliestContaining() {
    for (const [k, before] of past.entries()) {
      let { holds } = before;
      while (holds < data.length && (yield* contains(before.index, data[holds]))) holds++;
      if (holds > before.holds) past[k] = { ...before, holds };
      if (holds === data.length) return before.index;
    }
    return undefined;
  }

  for (let n = 0; ; n++) {
    data.push(yield* text.next());
    const latest = yield* M.next(data[n]);
    if (!known.has(latest)) past.push({ index: latest, since: n, holds: 0 });
    known.add(latest);
    yield conjecture(latest, OPPONENT);
    yield step('listen', { index: latest });

    const earliest = yield* earliestContaining();
    const index = earliest ?? latest;
    yield aside('compared', { data, past });
    yield conjecture(index);
    yield step('earliest', { index, found: earliest !== undefined });
  }
}
