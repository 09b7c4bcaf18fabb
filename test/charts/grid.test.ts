import { expect, it } from 'vitest';
import { sceneOf } from '../../src/charts/scene';
import { upTo } from '../../src/core/numbers';
import { grid } from './samples';

function rowHeight(count, width) {
  const rows = upTo(count).map((i) => ({ label: String(i) }));
  const { marks } = sceneOf({ ...grid, rows, cells: [], markers: [] }, width, 500, 14);
  const [[[, first]], [[, second]]] = marks.find(({ lines }) => lines).lines;
  return Math.round(second - first);
}

it('gives a short grid taller rows in a large chart, and seldom changes them as it grows', () => {
  const heights = upTo(12).map((i) => rowHeight(i + 1, 800));
  expect(heights[0]).toBeGreaterThan(1.5 * rowHeight(1, 300));
  expect(heights).toEqual(heights.toSorted((a, b) => b - a));
  expect(new Set(heights).size).toBe(3);
});
