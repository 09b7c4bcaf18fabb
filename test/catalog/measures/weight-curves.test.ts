import { expect, it } from 'vitest';
import { weightCurves } from '../../../src/catalog/measures/lib/votes/charts';

/** The curves after a round for each of the weights of index 7. */
function curvesOf(weights) {
  let hear, latest;
  const curvesAt = weightCurves({
    track(listeners) {
      hear = listeners.weights;
      return { at: () => latest };
    },
  });
  for (const weight of weights) latest = hear({ shares: new Map([[7, weight]]) });
  return curvesAt({ step: 0 });
}

it('has a point for each round of a short run', () => {
  const { frame, pointsOf } = curvesOf([0.5, 0.25, 1]);
  expect(frame.x.label).toBe('round');
  expect(pointsOf(7).map(({ y }) => y)).toEqual([0.5, 0.25, 1]);
});

it('joins the rounds of a long run into stretches, says so, and keeps their extremes and ends', () => {
  const { frame, pointsOf } = curvesOf(Array.from({ length: 4000 }, (_, i) => (i === 1234 ? 0.9 : 0.5)));
  expect(frame.x.label).toBe('round, in stretches of 10');
  expect(pointsOf(7)).toHaveLength(401);
  expect(pointsOf(7).filter(({ high }) => high > 0.5)).toEqual([{ x: 1240, y: 0.5, low: 0.5, high: 0.9 }]);
  expect(pointsOf(7, 17, 33).map(({ x }) => x)).toEqual([17, 20, 30, 33]);
});
