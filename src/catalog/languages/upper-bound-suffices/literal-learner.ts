import {
  Agreement,
  aside,
  conjecture,
  finite,
  GrowingSet,
  OPPONENT,
  OWN,
  pad,
  PAUSE,
  Scheduler,
  step,
} from '../../../kit/mathematics';
import type { Learner, OnText, Work } from '../../../kit/mathematics';

/** The rule of the thesis to the letter: both agreements are cut off at the later stage s. */
export function* literalLearner({ text, machine }: OnText, bounding: Learner, steps: number) {
  const M = bounding.start(machine);
  const quotas = new Scheduler(machine.claim(finite([])), 'earliest');
  const content = new GrowingSet();
  /** For each stage, the size of the content, and where W_0, W_1, … first differed from it. */
  const stages: { size: number; differences: number[] }[] = [];
  /** For each bound, and each n up to the number of its outputs, the next s to be tried. */
  const untried = new Map<number, number[]>();

  /** The agreements of W_0, …, W_d as they stood at stage n, as far as the numbers up to s tell. */
  function* agreements(d: number, n: number, s: number): Work<number[]> {
    const { size, differences } = stages[n];
    while (differences.length <= d) {
      const agreement = new Agreement();
      for (const x of content.members.slice(0, size)) agreement.note(x);
      // Stage n has what is listed in fewer than n · steps steps.
      const listed = yield* machine.W(differences.length, Math.max(0, n * steps - 1));
      for (const x of listed.members()) agreement.note(x);
      differences.push(agreement.length(Infinity));
    }
    return differences.slice(0, d + 1).map((length) => Math.min(length, s + 1));
  }

  for (let now = 0; ; now++) {
    const datum = yield* text.next();
    if (datum !== PAUSE) content.add(datum);
    stages.push({ size: content.size, differences: [] });
    const bound = yield* M.next(datum);
    yield conjecture(bound, OPPONENT);
    const before = untried.get(bound) ?? [];
    untried.set(bound, [...before, before.length + 2]);

    let owed = 0;
    for (const [d, next] of untried)
      for (let n = 1; n <= next.length; n++)
        for (; next[n - 1] <= now; next[n - 1]++, yield) {
          const s = next[n - 1];
          const best = greatest(yield* agreements(d, s, s));
          const e = (yield* agreements(d, n, s)).findIndex((length) => length >= best);
          if (e >= 0 && quotas.raise(machine.claim(pad(e, d)), n)) owed = n;
        }

    const lengths = yield* agreements(bound, now, now);
    let earlier = 0;
    for (let n = 1; n <= before.length + 1 && n < now; n++)
      earlier = Math.max(earlier, greatest(yield* agreements(bound, n, now)));
    const { index, idle } = quotas.serve();
    yield aside('agreements', { d: bound, lengths, earlier });
    yield conjecture(index, OWN, idle);
    yield step('printed', { best: greatest(lengths), earlier, owed, index });
  }
}

function greatest(lengths: number[]): number {
  return lengths.reduce((a, b) => Math.max(a, b));
}
