import { pairNat, template } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';

/** f_i, where the program `family` computes f_i(x) from ⟨i, x⟩. */
export const functionOf = template('family function', (family: number, i: number) => ({
  name: () => `f${subscript(i)}`,
  about: `On x, runs program ${family} on ⟨${i}, x⟩.`,
  reading: 'function',
  compute: (x, machine) => machine.phi(family, pairNat(i, x)),
}));

/** L_i, where the program `family` answers 1 or 0 on ⟨i, x⟩. */
export const setOf = template('family set', (family: number, i: number) => ({
  name: () => `L${subscript(i)}`,
  about: `The numbers x for which program ${family} answers yes on ⟨${i}, x⟩.`,
  reading: 'set',
  *compute(x, machine) {
    return (yield* machine.phi(family, pairNat(i, x))) ? 0 : undefined;
  },
}));
