import { END_OF_STAGE, KeyLog, Match, step, upTo, type InDuel } from '../../../kit/mathematics';
import { theta } from '../lib/marker-columns';

/** The set is the first program on the shelf. */
export const D = 0;

/** Gives the opponent N the first `length` values of θ, completed by zeros where it outlasts the `patience`. */
export function* construction({ machine, opponent }: InDuel, length: number, patience: number) {
  const e = machine.claim(theta(D, 0, 1));
  for (const premise of [step('assume'), step('theta', { d: D, e }), step('low')]) {
    yield premise;
    yield END_OF_STAGE;
  }

  const f: number[] = [];
  const guesses = new KeyLog<number>();
  for (let x = 0; x < length; x++, yield END_OF_STAGE) {
    const inOpening = x <= e + 1;
    const written = inOpening ? Number(x === e + 1) : yield* machine.phi(e, x, patience);
    const value = Number(written ?? 0);
    const guess = yield* opponent.read(value);
    f.push(value);
    guesses.add(guess);
    yield step('feed', { x, value, inOpening, filled: written === undefined, guess });
  }

  const recurring = guesses.recurring();
  const recurs = recurring.length === 1;
  const guess = recurs ? recurring[0] : guesses.indexAt(length - 1);
  const times = upTo(length).filter((x) => guesses.indexAt(x) === guess).length;
  yield step('find', { guess, times, recurs });
  yield END_OF_STAGE;

  const match = new Match(machine, guess);
  const fits = yield* match.reaches(f, 2 * patience);
  yield step('check', { e, guess, recurs, miss: fits ? -1 : match.length, length });
  yield END_OF_STAGE;

  yield step('conclude');
  yield END_OF_STAGE;
  return 'The argument is complete.';
}
