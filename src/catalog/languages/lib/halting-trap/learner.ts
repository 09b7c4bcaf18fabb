import { conjecture, PAUSE, step, type OnText } from '../../../../kit/mathematics';
import { inK, type TrapClass, type TrapIndex } from './construction';

/** M's guess on `length` data that show the bound d. */
export interface Explanation extends TrapIndex {
  guess: number;
  length: number;
  d: number;
  /** Only a duel knows this: the stage at which e enters K, or Infinity while it has not been seen to. */
  halts?: number;
}

/** The Ex learner M. It names the small set iff e ∈ K_{|σ|} − K_d. Without `checksBound` it forgets to ask about K_d. */
export function* explainer({ text, machine }: OnText, family: TrapClass, checksBound = true) {
  let known: TrapIndex = {};
  for (let length = 1; ; length++) {
    const datum = yield* text.next();
    if (datum !== PAUSE) known = family.read(known, datum);
    const { e, d } = known;
    let set = family.large(e ?? 0);
    if (e !== undefined && d !== undefined && (yield* inK(machine, e, length))) {
      // For d ≥ |σ| the difference is empty, and K_d may be dear to compute.
      const haltsEarly = checksBound && (d >= length || (yield* inK(machine, e, d)));
      if (!haltsEarly) set = family.small(e, d);
    }
    const guess = machine.claim(set);
    yield conjecture(guess);
    yield step<'explain', Explanation>('explain', { guess, length, e, d: d ?? 0 });
  }
}
