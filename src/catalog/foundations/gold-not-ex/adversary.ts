import { fork, PAUSE, pauses, stemOf, step, type InDuel, type Stem } from '../../../kit/mathematics';

/** The content of a stem is always {0, …, top}. */
export function topOf({ input }: Stem): number {
  return input.ancestor(({ last }) => last !== PAUSE).last;
}

/** Makes the learner change its guess for ever, or else keep one guess for a finite set and for ℕ. */
export function* adversary({ machine, opponent }: InDuel) {
  let stem = yield* stemOf(opponent, machine.empty, 0);
  yield step('begin', { guess: stem.guess });
  for (let top = 0; ;) {
    const next = top + 1;
    stem = yield* fork(opponent, stem, [pauses, (i) => next + i]);
    if (stem.side === 1) top = stem.input.last;
    yield step('commit', { stem, top });
  }
}
