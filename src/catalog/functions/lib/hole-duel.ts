import type { Chart } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import type { Line } from '../../../kit/words';
import { ABOVE_ALL_GUESSES, type Chase } from './chase';
import { heightsChart, tapesView, triesChart } from './chase-views';

export const holeDuelCharts = (chase: Chase, title: string, shift: 0 | 1): Chart[] => [
  {
    title,
    caption: 'The hole ↑ is put where N gives the same guess to two values.',
    view: tapesView(chase, {
      names: ['text', 'twin'],
      program: { label: shift ? 'φₑ(place − 1)' : 'φₑ', from: shift },
    }),
  },
  heightsChart(chase),
  triesChart(chase),
];

/**
 * The adversary for a class that forgives one hole. It writes f(x) to φₑ(x − shift) while the guesses escape.
 * At a collision it leaves the hole, so both of the colliding values lead into the class.
 */
export function* holeDuel(chase: Chase, shift: 0 | 1, start: Line<[e: number]>): Work {
  const { run } = chase;
  const own = run.ownIndex('e', { reading: 'function', about: 'The description that the adversary writes.' });
  if (shift === 0) own.write(0, own.index);
  yield* chase.open(own.index, { least: 0, bound: ABOVE_ALL_GUESSES });
  yield run.at(start, own.index);
  const collision = yield* chase.untilCollision(
    (x, value) => own.write(x - shift, value),
    'If that goes on, the text is in the class and no guess recurs on it.',
  );
  yield* chase.collide(collision, 'Both texts are in the class, and it misses one.');
  yield* chase.tails(collision, [0, 0], (x) => own.write(x - shift, 0));
}
