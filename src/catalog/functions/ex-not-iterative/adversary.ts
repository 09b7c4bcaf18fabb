import type { Work } from '../../../kit/mathematics';
import { ABOVE_ALL_GUESSES, type Chase } from '../lib/chase';
import { proof } from './proof';

/**
 * The printed adversary, whose φₑ must end with exactly one hole. It holds back the value of its first escape,
 * and writes it only if a collision opens another hole.
 */
export function* withOneHole(chase: Chase): Work {
  const own = yield* chase.openWithOwnIndex({ least: 0, bound: ABOVE_ALL_GUESSES }, proof.printed);
  const collision = yield* chase.untilCollision(
    (x, value) => x > 1 && own.write(x, value),
    String.raw`$\varphi_e$ has its hole at $1$. If that goes on, no guess recurs on a member of the class.`,
  );
  if (collision.x > 1) own.write(1, chase.tip.input.at(1));
  yield* chase.collide(
    collision,
    'The hole moves here. Both texts are in the class, and $N$ cannot tell them apart.',
  );
  yield* chase.tails(collision, [0, 0], (x) => own.write(x, 0));
}
