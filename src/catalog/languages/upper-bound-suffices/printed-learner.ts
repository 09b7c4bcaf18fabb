import { aside, conjecture, finite, OPPONENT, OWN, pad, Scheduler, step } from '../../../kit/mathematics';
import type { Learner, OnText } from '../../../kit/mathematics';
import { DataAgreements } from '../lib/upper-bound/race';

/** A variant of the printed rule that released links run. It cuts off the agreement of stage n at n, and not at s. */
export function* printedLearner({ text, machine }: OnText, bounding: Learner, steps: number) {
  const M = bounding.start(machine);
  const agreements = new DataAgreements(machine, steps);
  const quotas = new Scheduler(machine.claim(finite([])), 'earliest');
  const timesOutput = new Map<number, number>();
  /** The agreements at each earlier stage. */
  const past: number[][] = [];
  for (let largest = 0; ;) {
    const datum = yield* text.next();
    const d = yield* M.next(datum);
    yield conjecture(d, OPPONENT);
    const times = (timesOutput.get(d) ?? 0) + 1;
    timesOutput.set(d, times);
    largest = Math.max(largest, d);

    agreements.see(datum);
    const all = yield* agreements.lengths(largest, agreements.stage);
    const lengths = all.slice(0, d + 1);
    const best = lengths.reduce((a, b) => Math.max(a, b));
    let earlier = 0;
    let owed = 0;
    for (let n = 1; n <= times && n < past.length; n++, yield) {
      const then = past[n].slice(0, d + 1);
      const e = then.findIndex((length) => length >= best);
      earlier = then.reduce((a, b) => Math.max(a, b), earlier);
      if (e >= 0 && quotas.raise(machine.claim(pad(e, d)), n)) owed = n;
    }
    past.push(all);

    const { index, idle } = quotas.serve();
    yield aside('agreements', { d, lengths, earlier });
    yield conjecture(index, OWN, idle);
    yield step('printed', { best, earlier, owed, index });
  }
}
