import { outcomeOf, type Machine, type Nat, type Work } from '../../../kit/mathematics';

/** φ_e(x), for a program of the user's that should be total. `about` names the call if it fails or keeps the run waiting. */
export const answerOf = (machine: Machine, e: number, x: number, about: () => string): Work<Nat> =>
  outcomeOf(machine.phi(e, x), about);
