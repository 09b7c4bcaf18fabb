import {
  conjecture,
  END_OF_STAGE,
  offer,
  pairNat,
  readAlong,
  step,
  successor,
  template,
} from '../../../kit/mathematics';
import type { OnText, Workspace } from '../../../kit/mathematics';
import { asDatum } from '../lib/answer';
import { firstValueLearner } from '../lib/self-describing';

/** The index of the program that computes the family. */
export const FAMILY = 0;
export const STEPS_PER_STAGE = 1000;

/** Its own index at 0, and f_x(x + 1) + 1 at x + 1, where f_i(x) is program `family` on ⟨i, x⟩. */
export const shiftedDiagonal = template('shifted diagonal', (family: number) => ({
  name: () => 'the diagonal',
  about: 'Gives its own index at 0. At x + 1 it gives one more than member x of the family does.',
  reading: 'function',
  *compute(x, machine, self) {
    if (x === 0) return self;
    const row = typeof x === 'number' ? x - 1 : x - 1n;
    return successor((yield* machine.phi(family, pairNat(row, x)))!);
  },
}));

/** Computes the diagonal, whose index is e, a place at a time. The learner reads its values as they come. */
export function* construction({ machine }: Workspace, e: number) {
  const state = firstValueLearner.start(machine);
  for (let x = 0; ; x++) {
    let answer = yield* machine.phi(e, x, STEPS_PER_STAGE);
    for (let steps = STEPS_PER_STAGE; answer === undefined; steps += STEPS_PER_STAGE) {
      yield step('wait', { i: x - 1, steps });
      yield END_OF_STAGE;
      answer = yield* machine.phi(e, x, steps + STEPS_PER_STAGE);
    }
    const value = asDatum(answer, 'The diagonal');
    yield offer(value);
    yield x === 0 ? step('own', { e }) : step('differ', { i: x - 1, value });

    const guess = yield* state.next(value);
    yield conjecture(guess);
    yield step('learn', { guess });
    yield END_OF_STAGE;
  }
}

/** The positive half: the learner that trusts f(0), on any text. */
export const learner = (given: OnText) => readAlong(given, firstValueLearner, 'learn');
