import { conjecture, END_OF_STAGE, Examiner, step, upTo, type InDuel } from '../../../kit/mathematics';
import { placeOfString } from '../lib/bits';
import { HALF, ONE } from '../lib/mass';
import { massWithin } from '../lib/measure';
import { atomLearner, PAIRS, stem } from './atoms';

const STEPS_PER_STAGE = 200;

/** The key of N's conjectures on the i-th real. */
export const guessesFor = (i: number) => `guesses for ${i}`;

/** Runs the learner for D on each atom, and reads A off the guesses of N. `members` is A, for comparison only. */
export function* construction({ machine, opponent }: InDuel, members: boolean[]) {
  const forLargeClass = new Examiner(atomLearner, machine);
  const reals = upTo(PAIRS).map((i) => machine.empty.concat(stem(2 * i)));
  for (let s = 0; ; s++, yield END_OF_STAGE) {
    for (const j of s < PAIRS ? [2 * s, 2 * s + 1] : [])
      yield step('large', { j, guess: yield* forLargeClass.ask(machine.empty.concat(stem(j))) });

    for (let i = 0; i <= Math.min(s, PAIRS - 1); i++) {
      reals[i] = reals[i].append(0);
      const guess = yield* opponent.ask(reals[i]);
      const mass = yield* massWithin(machine, guess, placeOfString(stem(2 * i)), STEPS_PER_STAGE * (s + 1));
      const says = mass?.equals(HALF) ? true : mass?.equals(ONE) ? false : undefined;
      yield conjecture(guess, guessesFor(i));
      yield step('read', { i, guess, says, member: members[i] });
    }
  }
}
