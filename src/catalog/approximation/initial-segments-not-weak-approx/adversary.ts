import { END_OF_STAGE, PeriodicSet, reach, step, upTo, type InDuel } from '../../../kit/mathematics';
import { beginRound, omits } from '../lib/duels/rounds';

/** Repeats m for as long as the learner expects m + 1. */
export function* adversary(duel: InDuel, patience: number) {
  for (let m = 0; ; m++) {
    yield beginRound([m + 1], () => PeriodicSet.finite(upTo(m + 1)));
    for (let omitted = false; !omitted; yield END_OF_STAGE) {
      const guess = yield* duel.opponent.read(m);
      omitted = yield* omits(duel, patience, guess, m + 1);
      if (omitted) yield reach(m + 1);
      yield step(omitted ? 'climb' : 'stay', { n: duel.stage(), m, guess });
    }
  }
}
