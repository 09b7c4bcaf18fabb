// The learner of Theorem 38, with computable stand-ins for its oracles.
import { aside, conjecture, pad, step, upTo, type OnText } from '../../../kit/mathematics';
import { recurringIndex } from '../lib/double-limit';

const STEPS_PER_COLUMN = 50;

/** How many places of each set B_e are listed, whether or not the search needs them. */
export const LISTED = 14;

/** `filler` is what B_e holds where φ_e gives nothing within `patience` steps. */
export function* learner({ text, machine }: OnText, filler: number, patience: number) {
  /** B_e at x, and whether φ_e itself gave that value. */
  function* B(e: number, x: number) {
    const value = yield* machine.phi(e, x, patience);
    return { e, x, value: value ?? filler, own: value !== undefined };
  }

  function* list(e: number) {
    for (const x of upTo(LISTED)) yield aside('listed', yield* B(e, x));
  }

  /** Cell (i, j) of the approximation to F(e): the least shelf program seen to equal B_e up to i, or none. */
  function* F(e: number, i: number, j: number) {
    const steps = STEPS_PER_COLUMN * (j + 1);
    for (let d = 0; d < machine.shelfSize; d++) {
      let x = 0;
      while (x <= i && (yield* machine.phi(d, x, steps)) === (yield* B(e, x)).value) x++;
      if (x > i) return d;
    }
    return undefined;
  }

  yield* list(0);
  yield step('complete', { filler });
  const data: number[] = [];
  for (let e = 0; ; e++) {
    const h = recurringIndex(machine, function* (i, j) {
      return (yield* F(e, i, j)) ?? 0;
    });
    let x = 0;
    for (;;) {
      const n = data.length;
      const datum = yield* n === 0 ? text.more() : text.next();
      data.push(datum);
      yield aside('datum', { n, datum });
      while (x <= n && (yield* B(e, x)).value === data[x]) x++;
      if (x <= n) break;
      yield step('search', { x: n, datum, e });

      // The square of Lemma 37 has about this many rows after n outputs.
      const corner = Math.ceil(Math.sqrt(2 * n));
      const converted = (yield* F(e, corner, corner)) ?? -1;
      yield step('convert', { e, converted });

      const index = machine.claim(pad(yield* h(), e));
      yield conjecture(index);
      yield step('recur', { e, converted, index });
    }

    if (x < LISTED) yield aside('missed', yield* B(e, x));
    yield* list(e + 1);
    yield conjecture(0);
    yield step('change', { e, x });
  }
}
