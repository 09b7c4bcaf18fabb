import { aside, conjecture, END_OF_STAGE, OPPONENT, step } from '../../../../kit/mathematics';
import type { InDuel, Sequence, Team } from '../../../../kit/mathematics';
import { ZeroTrap } from '../../../functions/lib/zero-trap/adversary';

/** Writes a 1 wherever N is caught predicting a 0. With a `team`, it also tells what the members guess. */
export function* adversary(duel: InDuel, team?: Team) {
  const trap = new ZeroTrap(duel);

  function* ask(data: Sequence, isOnTrial: boolean) {
    const guess = yield* duel.opponent.askPatiently(data);
    yield conjecture(guess, OPPONENT);
    const members = team?.(data, duel.machine);
    yield aside('asked', { x: data.length - 1, value: data.last, isOnTrial, guess, members });
    return guess;
  }

  const e = yield* trap.open();
  yield* ask(trap.sigma, false);
  yield step('start', { e });

  for (let data = trap.sigma; ;) {
    yield END_OF_STAGE;
    if (data.length > 1 && data === trap.sigma)
      yield step('resume', { x: data.length - 1, guess: yield* ask(data, false) });
    data = data.append(0);
    // The trap would wait for the answer without letting stages pass, so it is fetched first.
    const guess = yield* ask(data, true);
    const tried = yield* trap.lengthen();
    const answered = yield* trap.predict();
    yield aside('predicted', { asked: data.length, answered });
    yield step('search', { p: trap.zeros, guess, prediction: tried.prediction });

    const caught = answered.find(({ prediction }) => prediction === 0);
    if (!caught) continue;
    const [start, x] = [trap.sigma.length, caught.data.length];
    yield* trap.spring(caught);
    yield aside('kept', { start, x, asked: data.length });
    yield step('spring', { p: x - start, guess: caught.guess, x });
    data = trap.sigma;
  }
}
