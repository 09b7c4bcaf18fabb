import { step, type InDuel } from '../../../kit/mathematics';
import { againstFirstZero } from '../lib/collisions/adversary';
import { ABOVE_ALL_GUESSES, EscapeOrCollide } from '../lib/collisions/construction';

export const adversary = (duel: InDuel) => againstFirstZero(duel, 'start', ABOVE_ALL_GUESSES);

/**
 * The printed adversary, whose φₑ must end with exactly one hole. It holds back the value of its first escape,
 * and writes it only if a collision opens another hole.
 */
export function* printedAdversary(duel: InDuel) {
  const e = duel.ownIndex('e', { reading: 'function' });
  const search = new EscapeOrCollide(duel, { least: 0, bound: ABOVE_ALL_GUESSES });
  e.write(0, e.index);
  yield* search.open(e.index);
  yield step('printed', { e: e.index });
  const collision = yield* search.untilCollision((x, value) => x > 1 && e.write(x, value));
  if (collision.x > 1) e.write(1, search.text.input.at(1));
  yield step('collide', collision);
  yield* search.tails(0, 0, (x) => e.write(x, 0));
}
