// Learners as programs and programs as learners, so that a function can name a learner by its first value.
import { Exhausted, Fault, listNumbered, MOST_BITS, narrow } from '../../../kit/mathematics';
import type { Learner, Machine, Nat, Sequence, Term, Work } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';

/** Undoes `listNumbered`. */
function* numberOf(input: Sequence): Work<Nat> {
  const values = input.items();
  const bits = values.reduce((sum, value) => sum + value + 1, 0);
  yield bits;
  if (bits > MOST_BITS) throw new Exhausted(`The number of a string may have ${grouped(MOST_BITS)} bits.`);
  return narrow(BigInt(`0b${values.map((value) => `1${'0'.repeat(value)}`).join('')}`) - 1n);
}

/** Its learner can be read back from its index, which saves numbering the strings. */
interface LearnerProgram extends Term {
  learner: Learner;
}

export const programOf = (learner: Learner): LearnerProgram => ({
  key: `program of ${learner.key}`,
  learner,
  name: () => 'N',
  about: 'On x, gives the learner’s guess on the x-th nonempty string.',
  reading: 'function',
  *compute(x, machine) {
    const state = learner.start(machine);
    let guess;
    for (const datum of listNumbered(x)) guess = yield* state.next(datum);
    return guess;
  },
});

/** The learner with index e, which may be any number. */
export function learnerAt(e: number, machine: Machine): Learner {
  function* on(input: Sequence): Work<number> {
    const guess = yield* machine.phi(e, yield* numberOf(input));
    if (typeof guess === 'number') return guess;
    throw new Fault(`Program ${e} gives no index below 2**53`);
  }
  return (
    (machine.peek(e) as LearnerProgram | undefined)?.learner ?? {
      key: `learner at ${e}`,
      on,
      start() {
        let input = machine.empty;
        return {
          next(datum) {
            input = input.append(datum);
            return on(input);
          },
        };
      },
    }
  );
}
