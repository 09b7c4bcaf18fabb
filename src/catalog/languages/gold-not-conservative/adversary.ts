import { conjecture, END_OF_STAGE, OWN, PAUSE, present, step, type InDuel } from '../../../kit/mathematics';
import { countingFrom, feedAndWatch, OverhangSearch } from '../lib/overhang/search';

/** The violation is already on record, so the finite branch is followed only far enough to be seen. */
export const PAUSES_SHOWN = 5;

export function* adversary({ machine, opponent }: InDuel) {
  const search = new OverhangSearch(opponent, countingFrom(0), machine);
  let n = yield* feedAndWatch(search, OWN);
  while (n === undefined) {
    yield step('watch', { open: search.guesses.length });
    yield END_OF_STAGE;
    n = yield* feedAndWatch(search, OWN);
  }

  const overhanging = search.guesses[n];
  let input = search.inputs[n];
  yield present(input);
  yield step('caught', { n, overhanging });
  yield END_OF_STAGE;

  for (let pauses = 1; pauses <= PAUSES_SHOWN; pauses++, yield END_OF_STAGE) {
    input = input.append(PAUSE);
    const guess = yield* opponent.ask(input);
    yield present(input);
    yield conjecture(guess);
    yield step('pause', { pauses, guess, overhanging });
  }
  return 'The text pauses for ever from here on. The duel is decided.';
}
