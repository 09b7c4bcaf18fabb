// Targets with f = φ_{f(0)}, and the learners that read an index off the data.
import { PeriodicSequence, table, upTo } from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Sequence, Term, Work } from '../../../kit/mathematics';
import { iterative } from './iterative';

/** `body` as the program in place `index` of the shelf. Its `me()` is that index, in any machine. */
export function placed(body: Term, index: number): Term {
  return {
    ...body,
    key: `${body.key} at ${index}`,
    compute: (x, machine) => body.compute!(x, machine, index),
  };
}

/** The fixed point of `body`, for place `index` of the shelf: it gives that index at 0, and follows `body` elsewhere. */
export function selfDescribing(body: Term, index: number): Term {
  const rest = placed(body, index);
  const values = body.exact?.(() => undefined);
  const exact =
    values instanceof PeriodicSequence
      ? new PeriodicSequence(
          upTo(values.opening.length + values.cycle.length).map((x) => (x === 0 ? index : values.at(x))),
          values.cycle,
        )
      : undefined;
  function* ownIndex(): Work<number> {
    return index;
  }
  return {
    key: `self-describing ${rest.key}`,
    name: (nameOf) => exact?.name() ?? `self: ${body.name(nameOf)}`,
    about: `Gives its own index, ${index}, at 0. Elsewhere it follows the program that was written.`,
    source: body.source,
    reading: 'function',
    compute: (x, machine, self) => (x === 0 ? ownIndex() : rest.compute!(x, machine, self)),
    exact: () => exact,
  };
}

/** A learner whose guess depends on the data alone, and needs no computation in φ. */
export function immediateLearner(key: string, guess: (data: Sequence, machine: Machine) => number): Learner {
  function* on(data: Sequence, machine: Machine): Work<number> {
    yield;
    return guess(data, machine);
  }
  return {
    key,
    on,
    start(machine) {
      let data = machine.empty;
      return {
        next(datum) {
          data = data.append(datum);
          return on(data, machine);
        },
      };
    },
  };
}

/** Learns SD: it always outputs f(0). */
export const firstValueLearner = immediateLearner('first value', (data) => data.at(0));

/** Learns SD ∪ FS: the table of the data if they end in 0, and f(0) otherwise. */
export const tableOrFirstValueLearner = immediateLearner('table or first value', (data, machine) =>
  data.last === 0 ? machine.claim(table(data)) : data.at(0),
);

/** Learns the functions whose least value is an index of theirs. Its last guess is all the memory it needs. */
export const leastValueLearner = iterative('least value', function* (last, _, y) {
  return Math.min(last ?? y, y);
});

const untilZero = (machine: Machine, data: Sequence): LearnerState => ({
  *next(datum) {
    const ended = () => data.length > 0 && data.last === 0;
    if (!ended()) data = data.append(datum);
    return ended() ? machine.claim(table(data)) : data.at(0);
  },
  *copy() {
    return untilZero(machine, data);
  },
});

/** Learns the class L: it outputs f(0) until a 0 comes, and from then on the table of what came before. */
export const firstZeroLearner: Learner = {
  key: 'first zero',
  start: (machine) => untilZero(machine, machine.empty),
};
