import { PeriodicSet, template, unpair, upTo, type Learner, type Nat } from '../../../kit/mathematics';
import { inK, type TrapClass } from '../lib/halting-trap/construction';

const LARGEST_EXACT = 5000;

/** Whether x is in {e} ⊕ [0, d] ⊕ ℕ. */
export function inColumns(x: Nat, e: number, d: number): boolean {
  const place = BigInt(x) / 3n;
  const column = Number(BigInt(x) % 3n);
  return [place === BigInt(e), place <= d, true][column];
}

/** {e} ⊕ [0, d] ⊕ ℕ, or {e} ⊕ ℕ ⊕ ℕ without a d. */
const columns = template('three columns', (e: number, d?: number) => ({
  name: () => `{${e}}⊕${d === undefined ? 'ℕ' : `[0, ${d}]`}⊕ℕ`,
  about: 'Three columns, coded as the numbers 3x, 3x + 1 and 3x + 2.',
  reading: 'set',
  *compute(x) {
    return inColumns(x, e, d ?? Infinity) ? 0 : undefined;
  },
  exact() {
    if (d === undefined) return new PeriodicSet([false, true, true], [3 * e]);
    if (d > LARGEST_EXACT) return undefined;
    return new PeriodicSet([false, false, true], [3 * e, ...upTo(d + 1).map((x) => 3 * x + 1)]);
  },
}));

export const THREE_COLUMNS: TrapClass = {
  key: 'columns',
  large: (e) => columns(e, undefined),
  small: (e, d) => columns(e, d),
  ladder: (e) => ({
    rung: (d) => [...(d === 0 ? [3 * e] : []), 3 * d + 1, 3 * d + 2],
    beyond: (d) => 3 * (d + 1) + 1,
    within: () => [3 * e],
  }),
  filler: (d, k) => 3 * (d + 1 + k) + 2,
  read({ e, d }, datum) {
    const place = Math.floor(datum / 3);
    if (datum % 3 === 0) return { e: Math.min(e ?? place, place), d };
    return datum % 3 === 1 ? { e, d: Math.max(d ?? 0, place) } : { e, d };
  },
};

/** The class as a hypothesis space: D_⟨e,⟨d,t⟩⟩ is {e} ⊕ [0, d] ⊕ ℕ if e ∈ K_t − K_d, and otherwise {e} ⊕ ℕ ⊕ ℕ. */
const classMember = template('member of D', (code: number) => {
  const [e, rest] = unpair(code);
  const [d, t] = unpair(rest);
  return {
    name: () => `D⟨${e}, ${d}, ${t}⟩`,
    about: `{${e}} ⊕ [0, ${d}] ⊕ ℕ if program ${e} halts after stage ${d} and by stage ${t}, and otherwise {${e}} ⊕ ℕ ⊕ ℕ.`,
    reading: 'set',
    *compute(x, machine) {
      if (inColumns(x, e, d)) return 0;
      if (!inColumns(x, e, Infinity)) return undefined;
      const isSmall = t > d && (yield* inK(machine, e, t)) && !(yield* inK(machine, e, d));
      return isSmall ? undefined : 0;
    },
  };
});

/** Reads a learner's outputs as indices of the class. */
export function withinClass(learner: Learner): Learner {
  return {
    key: `withinClass(${learner.key})`,
    start(machine) {
      const state = learner.start(machine);
      return {
        *next(datum) {
          return machine.claim(classMember(yield* state.next(datum)));
        },
      };
    },
  };
}
