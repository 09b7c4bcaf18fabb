import { outputLanes } from '../../core/channels/conjecture-views';
import { above } from '../../core/channels/stack';
import type { Chart } from '../../core/run/run';
import type { Following } from '../drivers/follow';

/**
 * The chart of a transformation: the learners that it is given, above the one that it makes.
 * `given` has the `by` of each one's conjectures under its name, as in `{ M: OPPONENT }`.
 */
export function beforeAndAfter(
  moves: Pick<Following, 'outputs'>,
  given: Record<string, string>,
  made: string,
  caption: string,
): Chart {
  const several = Object.keys(given).length > 1;
  return {
    title: 'The outputs, before and after',
    caption,
    view: above(
      ...Object.entries(given).map(([name, by]): Parameters<typeof above>[0] => [
        `${name}, as given`,
        outputLanes(moves.outputs(by), { most: several ? 2 : 3 }),
      ]),
      [`${made}, the new learner`, outputLanes(moves.outputs(), { most: several ? 2 : 4 }), 1.4],
    ),
  };
}
