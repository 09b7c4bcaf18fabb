import { step, unpair, type InDuel, type PeriodicSet } from '../../../kit/mathematics';
import { delay, Withholding } from '../lib/duels/rounds';

/** The sets V_0, V_1, …. */
export interface WitnessFamily {
  size: number;
  at(i: number): PeriodicSet;
}

/** Each member comes infinitely often: a finite family in rotation, an infinite one as 0; 0, 1; 0, 1, 2; …. */
export const visited = ({ size }: WitnessFamily, round: number): number =>
  size < Infinity ? round % size : unpair(round)[1];

/** At each visit to a set V_i, delays one of its members until the learner omits it. */
export function* adversary(duel: InDuel, family: WitnessFamily, patience: number) {
  const text = new Withholding();
  for (let won = 0; ; won++) {
    const i = visited(family, won);
    const [w] = yield* text.withhold(1, family.at(i));
    yield step('visit', { i, w });
    yield* delay(duel, patience, text, { wait: 'search', caught: 'defeat' }, { won, w, i });
  }
}
