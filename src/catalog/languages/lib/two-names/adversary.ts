// The adversary of Theorems 22 and 23, whose numberings give each set of the duel just two possible names.
import {
  aside,
  conjecture,
  END_OF_STAGE,
  Exhausted,
  Fault,
  PAUSE,
  reach,
  step,
} from '../../../../kit/mathematics';
import type { Learner, Machine, OwnIndex, Term } from '../../../../kit/mathematics';

export type SetLength = 'short' | 'long';

/** A numbering other than W, and two of its sets: a long one, and a short one that the fixed point can make longer. */
export interface TwoSets {
  /** The set that a number names, if it names one. */
  setOf(hypothesis: number): Term | undefined;
  short: number;
  long: number;
  /** Plain text: what the two sets are called. */
  titles: Record<SetLength, string>;
  /** The i-th member of the long set, from 0. */
  datum(i: number): number;
  /** The fixed point's set, and how many members it needs for the short set to hold the first `size` of the long one. */
  own: OwnIndex;
  ownSize(size: number): number;
}

/** The set whose name the adversary waits for, once so many awaited names have come. */
export const awaitedAfter = (arrivals: number): SetLength => (arrivals % 2 === 0 ? 'short' : 'long');

const LONGEST_CLOCK = 2 ** 52;

/** The machine as M sees it. `note` hears the step bound of each program that M runs. */
function withBoundsNoted(machine: Machine, note: (steps: number) => void): Machine {
  const bounded: Pick<Machine, 'phi' | 'W'> = {
    phi: (e, x, steps = Infinity) => (note(steps), machine.phi(e, x, steps)),
    W: (e, steps) => (note(steps), machine.W(e, steps)),
  };
  return Object.assign(Object.create(machine), bounded);
}

/** Plain text: a number, and the set that it names. */
export function answerName({ short, long, titles }: TwoSets, hypothesis: number): string {
  const title = { [short]: titles.short, [long]: titles.long }[hypothesis];
  return `${hypothesis}, ${title ?? 'another set'}`;
}

/** Makes M name each of the two sets in turn. The `others` read the same text, and are shown under their keys. */
export function* alternate(
  machine: Machine,
  opponent: Learner,
  sets: TwoSets,
  others: Record<string, Learner> = {},
) {
  const { own, short, long } = sets;
  const e = own.index;
  const indices = { short: machine.claim(sets.setOf(short)!), long: machine.claim(sets.setOf(long)!) };
  /** The most steps that M has given a program. */
  let farthest = 0;
  const M = opponent.start(
    withBoundsNoted(machine, (steps) => {
      if (steps < Infinity) farthest = Math.max(farthest, steps);
    }),
  );
  const readers = Object.entries(others).map(([key, learner]) => ({ key, state: learner.start(machine) }));

  let text = machine.empty;
  /** How many members of the long set have been shown, and how many the short set has. */
  let shown = 0;
  let size = 1;
  const lengthen = () => {
    while (own.size < sets.ownSize(size)) own.write(own.size);
  };
  lengthen();
  yield aside('sets', { ...sets, indices });
  yield step('start', { e, short, long, shown, size });

  for (let arrivals = 0; ; yield END_OF_STAGE) {
    if (own.writer.process!.clock > LONGEST_CLOCK)
      throw new Exhausted('The fixed point pays for all that M simulates, and has now taken 2⁵² steps.');
    const awaited = awaitedAfter(arrivals);
    const datum = awaited === 'long' || shown < size ? sets.datum(shown++) : PAUSE;
    text = text.append(datum);
    yield aside('show', { datum });
    const hypothesis = yield* M.next(datum);
    const set = sets.setOf(hypothesis);
    if (!set)
      throw new Fault(
        `M on ${text.name(', ', 14)} returned ${hypothesis}, which names no set in this numbering`,
      );
    const index = machine.claim(set);
    yield conjecture(index);
    for (const { key, state } of readers) yield conjecture(yield* state.next(datum), key);

    const arrived = hypothesis === sets[awaited];
    if (arrived) yield reach(++arrivals);
    const answer = answerName(sets, hypothesis);
    yield aside('answer', { index, answer, arrived, farthest });
    yield step(awaited, { e, datum, shown, size, hypothesis, answer, arrived });
    if (awaited === 'short' || !arrived) continue;

    size = shown;
    lengthen();
    yield step('catchUp', { e, shown, size });
  }
}
