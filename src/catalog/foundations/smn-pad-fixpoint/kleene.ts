// The two programs in the proof of the recursion theorem.
import { smn, template, unpairNat } from '../../../kit/mathematics';

/** On ⟨u, x⟩, runs program φ_u(u) on x. So d(u) = smn(diagonal, u) is an index of φ_{φ_u(u)}, whether or not φ_u(u) halts. */
export const diagonal = template('diagonal', () => ({
  name: () => 'D',
  about: 'On ⟨u, x⟩, runs program u on u, and then the program with that index on x.',
  *compute(z, machine) {
    const [u, x] = unpairNat(z);
    return yield* machine.phi((yield* machine.phi(u, u))!, x);
  },
}));

/** u ↦ f(d(u)) */
export const afterDiagonal = template('after diagonal', (f: number) => ({
  name: () => 'f∘d',
  about: `On u, makes the index d(u) = smn(D, u) and runs program ${f} on it.`,
  compute: (u, machine) => machine.phi(f, machine.claim(smn(machine.claim(diagonal()), u))),
}));
