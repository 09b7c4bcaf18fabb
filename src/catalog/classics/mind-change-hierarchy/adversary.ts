import { END_OF_STAGE, fork, NO_GUESS, PAUSE, pauses, stemOf, step } from '../../../kit/mathematics';
import type { Continuation, InDuel } from '../../../kit/mathematics';

/** One new number, and then pauses. */
export const oneMore =
  (fresh: number): Continuation =>
  (i) =>
    i === 0 ? fresh : PAUSE;

/** Forces n + 1 mind changes with at most n + 1 numbers, which are n, n + 1, …. */
export function* adversary({ machine, opponent }: InDuel, n: number) {
  let size = 0;
  let stem = yield* stemOf(opponent, machine.empty, PAUSE);
  yield step('begin', { guess: stem.guess, n });
  while (stem.forks <= n) {
    while (machine.peek(stem.guess) === NO_GUESS) {
      yield END_OF_STAGE;
      stem = yield* stemOf(opponent, stem, PAUSE);
      yield step('pause', { stem });
    }
    stem = yield* fork(opponent, stem, [pauses, oneMore(n + size)]);
    size += stem.side!;
    yield step('commit', { stem, size, n });
  }
  yield step('over', { stem, size, n });
  return 'The learner has changed its mind once too often, and nothing can undo that.';
}
