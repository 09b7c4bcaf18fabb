import { aside, END_OF_STAGE, reach, step, type InDuel } from '../../../kit/mathematics';
import { omits, Withholding } from '../lib/duels/rounds';

/** Delays a set F of 2k + 1 numbers, until the learner omits more than k of them, and then the next such set. */
export function* adversary(duel: InDuel, k: number, patience: number) {
  const text = new Withholding();
  function* countOmitted(guess: number, F: number[]) {
    let omitted = 0;
    for (const x of F) if (yield* omits(duel, patience, guess, x)) omitted++;
    yield aside('counted', { omitted, kept: F.length - omitted });
    return omitted;
  }

  for (let round = 1; ; round++) {
    const F = yield* text.withhold(2 * k + 1);
    yield step('withhold', { first: F[0], last: F[2 * k] });

    for (let omitted = 0; omitted <= k; yield END_OF_STAGE) {
      const datum = text.next();
      const guess = yield* duel.opponent.read(datum);
      omitted = yield* countOmitted(guess, F);
      if (omitted > k) {
        yield reach(round);
        yield step('caught', { datum, guess, omitted, k });
      } else yield step('wait', { datum, guess, omitted, kept: F.length - omitted });
    }

    for (const datum of text.release()) {
      const guess = yield* duel.opponent.read(datum);
      yield* countOmitted(guess, F);
      yield step('release', { datum, guess });
      yield END_OF_STAGE;
    }
  }
}
