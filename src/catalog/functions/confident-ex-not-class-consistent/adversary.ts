import type { Work } from '../../../kit/mathematics';
import type { Line } from '../../../kit/words';
import { ABOVE_THE_PLACE, type Chase } from '../lib/chase';

/**
 * Proof 1. All values tried are at least i, which is above a and b. So a is the least value of a text that
 * ends in a's, and b of one that ends in b's: the double fixed point puts both texts of a collision in the class.
 */
export function* againstLeastValue(chase: Chase, start: Line<[a: number, b: number, i: number]>): Work {
  const { run } = chase;
  const [a, b] = ['a', 'b'].map((name) => run.ownIndex(name, { reading: 'function' }));
  const i = run.ownIndex('i', { reading: 'function', above: Math.max(a.index, b.index) });
  i.write(0, i.index);
  yield* chase.open(i.index, { least: i.index, bound: (x) => i.index + x });
  yield run.at(start, a.index, b.index, i.index);
  const collision = yield* chase.untilCollision(
    (x, value) => i.write(x, value),
    String.raw`If that goes on, $\varphi_i$ is in the class and no guess recurs on it.`,
  );
  for (const [own, { input }] of [
    [a, chase.tip],
    [b, chase.twin!],
  ] as const)
    input.items().forEach((value, x) => own.write(x, value));
  yield* chase.collide(
    collision,
    String.raw`$N$ is inconsistent on $\varphi_a$ or on $\varphi_b$, both in the class.`,
  );
  yield* chase.tails(collision, [a.index, b.index], (x) => [a.write(x, a.index), b.write(x, b.index)]);
}

/** Proof 2. No 0 is ever tried, so the text can end in L either way: self-describing, or with zeros. */
export function* againstFirstZero(
  chase: Chase,
  start: Line<[e: number]>,
  verdict: string,
  bound = ABOVE_THE_PLACE,
): Work {
  const own = yield* chase.openWithOwnIndex({ least: 1, bound }, start);
  const collision = yield* chase.untilCollision(
    (x, value) => own.write(x, value),
    String.raw`If that goes on, $\varphi_e$ is in $L$ and no guess recurs on it.`,
  );
  yield* chase.collide(collision, verdict);
  yield* chase.tails(collision, [0, 0], () => {});
}
