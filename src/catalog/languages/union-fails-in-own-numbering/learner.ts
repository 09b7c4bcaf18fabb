import { finite, pair, pairNat, PAUSE, readAlong, template, unpairNat } from '../../../kit/mathematics';
import type { Learner, Nat, OnText } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';

/** W_d is the first program on the shelf. Where a family's learner reads a text, W_e is the second. */
export const D = 0;
export const E = 1;

export const triple = (d: number, e: number, x: number): number => pair(d, pair(e, x));

export function untriple(code: Nat): [Nat, Nat, Nat] {
  const [d, rest] = unpairNat(code);
  return [d, ...unpairNat(rest)];
}

/** U_⟨d,e,0⟩ = {⟨d,e,x⟩ : x ∈ W_d}, and U_⟨d,e,1⟩ is the same with W_e. */
export const tripleSet = template('triples', (d: Nat, e: Nat, side: Nat) => ({
  name: () => `U⟨${d},${e},${side}⟩, named ${numeral(pairNat(d, pairNat(e, side)))}`,
  about: `Lists the triples ⟨${d}, ${e}, x⟩ for the x that program ${side === 0 ? d : e} lists.`,
  reading: 'set',
  *compute(code, machine) {
    const [first, second, x] = untriple(code);
    return first === d && second === e ? yield* machine.phi(side === 0 ? d : e, x) : undefined;
  },
  enumerate: (ledger, machine) => machine.copy(side === 0 ? d : e, ledger, (x) => pairNat(d, pairNat(e, x))),
}));

/** The confident learner for one of the two families: it reads d and e off the first triple. */
export const familyLearner = (side: 0 | 1): Learner => ({
  key: `triples(${side})`,
  start(machine) {
    const nothing = machine.claim(finite([]));
    let first: number | undefined;
    return {
      *next(datum) {
        if (datum !== PAUSE) first ??= datum;
        const [d, e] = first === undefined ? [nothing, nothing] : untriple(first);
        return machine.claim(tripleSet(d, e, side));
      },
    };
  },
});

export const learner = (given: OnText, side: 0 | 1) => readAlong(given, familyLearner(side), 'each');
