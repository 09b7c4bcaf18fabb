import { aside, conjecture, END_OF_STAGE, OPPONENT, step } from '../../../kit/mathematics';
import type { InDuel, LearnerState, OnText } from '../../../kit/mathematics';
import { tableOrFirstValueLearner } from '../lib/self-describing';
import { ZeroTrap } from '../lib/zero-trap/adversary';

/** The confident learner M reads f(x). */
function* read(M: LearnerState, x: number, value: number) {
  const index = yield* M.next(value);
  yield conjecture(index);
  yield aside('read', { x, value, index });
  return index;
}

/** The same, as a step of the proof. */
function* answer(M: LearnerState, x: number, value: number) {
  const index = yield* read(M, x, value);
  yield value === 0 ? step('table', { x, index }) : step('first', { x, value, index });
}

export function* learner({ text, machine }: OnText) {
  const M = tableOrFirstValueLearner.start(machine);
  for (let x = 0; ; x++) yield* answer(M, x, yield* text.next());
}

/** The trap is set for the opponent N, and M reads each value once it is final. */
export function* adversary(duel: InDuel) {
  const trap = new ZeroTrap(duel);
  const M = tableOrFirstValueLearner.start(duel.machine);
  const e = yield* trap.open();
  yield step('start', { e });
  yield* answer(M, 0, e);

  for (;;) {
    yield END_OF_STAGE;
    const start = trap.sigma.length;
    const tried = yield* trap.lengthen();
    const p = trap.zeros;
    // The first zero stays whatever the search finds, so M may read it now.
    if (p === 1) yield* answer(M, start, 0);
    const answered = yield* trap.predict();
    yield conjecture(tried.guess, OPPONENT);
    yield aside('tried', { start, p, guess: tried.guess, answered });
    yield step('search', { p, guess: tried.guess, prediction: tried.prediction });

    const caught = answered.find(({ prediction }) => prediction === 0);
    if (!caught) continue;
    const x = caught.data.length;
    yield* trap.spring(caught);
    yield aside('dropped', { from: x, to: start + p });
    for (let y = start + 1; y < x; y++) yield* read(M, y, 0);
    yield step('spring', { p: x - start, guess: caught.guess, x });

    const guess = yield* duel.opponent.ask(trap.sigma);
    yield conjecture(guess, OPPONENT);
    yield aside('caught', { x, guess });
    yield* answer(M, x, 1);
  }
}
