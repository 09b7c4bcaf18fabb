import { outcomeOf, pairNat, template, type Machine, type Nat, type Work } from '../../../kit/mathematics';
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

/** Whether x is in L_i. A family that fails, or keeps the run waiting, is named in the message. */
export function* inFamily(machine: Machine, family: number, i: number, x: number): Work<boolean> {
  const answer = yield* outcomeOf<Nat>(
    machine.phi(family, pairNat(i, x)),
    () => `The family, asked for True or False on i = ${i} and x = ${x}`,
  );
  return answer !== 0;
}
