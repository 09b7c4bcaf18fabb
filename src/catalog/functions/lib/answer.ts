import { Exhausted, outcomeOf, type Machine, type Nat, type Work } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';

/** φ_e(x), for a program of the user's that should be total. `about` names the call if it fails or keeps the run waiting. */
export const answerOf = (machine: Machine, e: number, x: number, about: () => string): Work<Nat> =>
  outcomeOf(machine.phi(e, x), about);

/** A computed value, as a datum. `giver` names the program if the value is too large for that. */
export function asDatum(value: Nat, giver: string): number {
  if (typeof value === 'number') return value;
  throw new Exhausted(`${giver} gives ${numeral(value)}, and data must stay below 2⁵³.`);
}
