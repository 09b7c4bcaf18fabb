// What Theorems 29 and 31 share: classes in which the small sets exist only if a program halts late enough.
import { PAUSE, template } from '../../../kit/mathematics';
import type { Learner, Machine, Nat, Term, Work } from '../../../kit/mathematics';
import { OverhangSearch, type Ladder } from './overhang';

/** K_s holds the programs that halt on their own index within this many times s steps. */
export const STEPS_PER_STAGE = 50;

export function* inK(machine: Machine, e: Nat, s: number): Work<boolean> {
  return (yield* machine.phi(e, e, STEPS_PER_STAGE * s)) !== undefined;
}

/** What the data say so far of the program e and the bound d. */
export interface Shape {
  e?: number;
  d?: number;
}

/** For each e one large set, and for each d with e ∈ K − K_d a small one inside it. */
export interface TrapClass {
  readonly key: string;
  large(e: number): Term;
  small(e: number, d: number): Term;
  /** A text for the large set, whose σ_d begins one for the d-th small set. */
  ladder(e: number): Ladder;
  /** The k-th datum after σ_d in a text for the small set. */
  filler(d: number, k: number): number;
  read(shape: Shape, datum: number): Shape;
}

/** The Ex learner. A restless one never settles on the large set once it has seen e halt. */
export interface Explainer {
  M: Learner;
  isRestless?: boolean;
}

/** Names the small set iff e ∈ K_{|σ|} − K_d. Without `checksBound` it forgets to ask about K_d. */
export function explainer(family: TrapClass, checksBound = true): Learner {
  return {
    key: `explainer(${family.key}, ${checksBound})`,
    start(machine) {
      let [shape, length]: [Shape, number] = [{}, 0];
      return {
        *next(datum) {
          length++;
          if (datum !== PAUSE) shape = family.read(shape, datum);
          const { e, d } = shape;
          if (e === undefined || d === undefined) return machine.claim(family.large(e ?? 0));
          // For d ≥ |σ| the difference is empty, and K_d may be dear to compute.
          const isSmall =
            (yield* inK(machine, e, length)) &&
            !(checksBound && (d >= length || (yield* inK(machine, e, d))));
          return machine.claim(isSmall ? family.small(e, d) : family.large(e));
        },
      };
    },
  };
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
    const search = new OverhangSearch(learner, family.ladder(self), machine);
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
