// What Theorems 29 and 31 share: classes in which the small sets exist only if a program halts late enough.
import { Examiner, template } from '../../../../kit/mathematics';
import type { Learner, Machine, Nat, Term, Work } from '../../../../kit/mathematics';
import { OverhangSearch, type TextLadder } from '../overhang/search';

/** K_s holds the programs that halt on their own index within this many times s steps. */
export const STEPS_PER_STAGE = 50;

export function* inK(machine: Machine, e: Nat, s: number): Work<boolean> {
  return (yield* machine.phi(e, e, STEPS_PER_STAGE * s)) !== undefined;
}

/** What the data say so far of the program e and the bound d. */
export interface TrapIndex {
  e?: number;
  d?: number;
}

/** For each e one large set, and for each d with e ∈ K − K_d a small one inside it. */
export interface TrapClass {
  readonly key: string;
  large(e: number): Term;
  small(e: number, d: number): Term;
  /** A text for the large set, whose σ_d begins one for the d-th small set. */
  ladder(e: number): TextLadder;
  /** The k-th datum after σ_d in a text for the small set. */
  filler(d: number, k: number): number;
  read(known: TrapIndex, datum: number): TrapIndex;
}

/** The fixed point e: it halts on e once the learner's conjecture on some σ_d of its own ladder overhangs. */
export const trap = template('halting trap', (family: TrapClass, learner: Learner) => ({
  name: () => 'the trap',
  about: 'On its own index, watches the learner until a conjecture overhangs, waits a little, and halts.',
  reading: 'function',
  // Keeps e apart from the first few values of d in the pictures.
  above: 2,
  *compute(x, machine, self) {
    if (x !== self) return undefined;
    const search = new OverhangSearch(new Examiner(learner, machine), family.ladder(self), machine);
    for (;;) {
      yield* search.climb();
      const d = yield* search.round();
      if (d === undefined) continue;
      // The delay keeps e out of K_d.
      yield STEPS_PER_STAGE * d;
      return d;
    }
  },
}));
