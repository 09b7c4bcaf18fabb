import { conjecture, OPPONENT, PAUSE, reach, step } from '../../../kit/mathematics';
import type { Learner, OnText, Work } from '../../../kit/mathematics';
import { Commitment, E } from './commitment';
import { jumpGuess, type JumpOracle } from './learner';

/** The key under which the conjectures of M′ on M's text are shown. */
export const N_ON_TEXT = 'second';

/** Without a last hole there are infinitely many, so the search ends. */
function* holeAbove(k: number, lastHole: number | undefined, oracle: JumpOracle): Work<number | undefined> {
  if (lastHole !== undefined) return lastHole > k ? lastHole : undefined;
  for (let z = k + 1; ; z++, yield) if (!oracle.has(z)) return z;
}

/** The oracle's learner M on a text, and the thesis's test of M′ on the user's W_e. The text gives the datum 2z + 1 as z. */
export function* construction(
  { text, machine }: OnText,
  oracle: JumpOracle,
  opponent: Learner,
  steps: number,
) {
  const commitment = new Commitment(machine, opponent.start(machine), E, steps);
  const opponentOnText = opponent.start(machine);
  const seen = new Set<number>();
  for (let stage = 0; ; stage++) {
    const z = yield* text.next();
    if (z !== PAUSE) seen.add(z);
    const { lastHole, guess } = yield* jumpGuess(machine, E, oracle, seen, stage + 1);
    yield conjecture(guess);
    yield step('learn', { lastHole, guess });

    yield* commitment.read();
    const k = yield* commitment.first();
    const hole = k === undefined ? undefined : yield* holeAbove(k, lastHole, oracle);
    yield conjecture(commitment.conjectures[stage], OPPONENT);
    yield reach(k ?? stage + 1);

    // The test speaks of one text alone, so M′ is given M's text as well.
    if (stage === 0) yield* opponentOnText.next(2 * E);
    yield conjecture(yield* opponentOnText.next(z === PAUSE ? PAUSE : 2 * z + 1), N_ON_TEXT);
    yield step('commit', { k, guess: commitment.conjectures[k ?? stage], hole, lastHole });
    if (k !== undefined) yield step('test', { k, hole });
  }
}
