import { fork, pauses, stemOf, step, type InDuel } from '../../../kit/mathematics';

/** Keeps L_e equal to the content of its text, so that the text is one for L_e however the forks go. */
export function* adversary({ machine, opponent, ownIndex }: InDuel) {
  const own = ownIndex('the adversary’s list', {
    reading: 'set',
    about: 'Lists one more number for each new number that the adversary puts in its text.',
  });
  const e = own.index;
  yield step('begin', { e });
  let stem = yield* stemOf(opponent, machine.empty, e);
  for (;;) {
    const next = e + own.size + 1;
    stem = yield* fork(opponent, stem, [pauses, (i) => next + i]);
    if (stem.side === 1) while (e + own.size < stem.input.last) own.write(own.size);
    yield step('commit', { stem, e, size: own.size });
  }
}
