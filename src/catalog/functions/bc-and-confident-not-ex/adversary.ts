import { aside, END_OF_STAGE, present, reach, step } from '../../../kit/mathematics';
import type { InDuel, Opponent, Sequence } from '../../../kit/mathematics';

/** Each filling of a hole is read with all its zeros at every stage, so one hole costs the cube of this. */
export const MOST_ZEROS = 150;

/** Asks about the fillings of the hole at k in turn, up to the first that draws a guess above k. */
function* probe(opponent: Opponent, k: number, fillings: Sequence[]) {
  let most = 0;
  for (const [t, filling] of fillings.entries()) {
    const guess = yield* opponent.askPatiently(filling);
    yield aside('asked', { k, t, x: filling.length - 1, guess });
    if (guess > k) return { most: guess, t };
    most = Math.max(most, guess);
  }
  return { most };
}

export function* movingHole({ machine, opponent, ownIndex }: InDuel) {
  const e = ownIndex('e', { reading: 'function' });
  let text = machine.empty.append(e.index);
  e.write(0, e.index);
  yield present(text);
  yield step('start', { e: e.index });
  for (let closed = 0; ; closed++) {
    const k = text.length;
    /** σ t 0^s, for each t ≤ s. */
    let fillings: Sequence[] = [];
    for (let s = 0; text.length === k; s++) {
      if (s > MOST_ZEROS)
        return `One hole is followed for ${MOST_ZEROS} zeros, and the one at $${k}$ is still open. It may yet close.`;
      yield END_OF_STAGE;
      if (s > 0) e.write(k + s, 0);
      yield aside('hole', { k, zeros: s });
      fillings = fillings.map((filling) => filling.append(0));
      fillings.push(text.append(s).concat(Array<number>(s).fill(0)));
      const { most, t } = yield* probe(opponent, k, fillings);
      if (t !== undefined) yield reach(closed + 1);
      yield step('probe', { k, s, most, closed });
      if (t === undefined) continue;
      e.write(k, t);
      text = fillings[t];
      yield present(text);
      yield step('close', { k, t, next: text.length });
      yield aside('reopened', { k: text.length });
    }
  }
}
