import { step, type InDuel, type PeriodicSet } from '../../../kit/mathematics';
import { delay, Withholding } from '../lib/duels/rounds';

/** Delays one member w of L ∩ V after another, each until the learner omits it. */
export function* adversary(duel: InDuel, L: PeriodicSet, V: PeriodicSet, patience: number) {
  const text = new Withholding(L);
  for (let won = 0; ; won++) {
    const [w] = yield* text.withhold(1, V);
    yield step('choose', { w });
    yield* delay(duel, patience, text, { wait: 'wait', caught: 'caught' }, { won, w });
  }
}
