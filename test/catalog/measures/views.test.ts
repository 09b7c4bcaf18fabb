import { expect, it } from 'vitest';
import { percent, share } from '../../../src/catalog/measures/lib/mass';
import { frameOf } from '../../../src/core/run/frame';
import { findingsOf, runOf } from '../../support/runs';

const VOTE = 'weighted-vote-with-hysteresis';
const mainView = (session, step = session.run.length - 1) => frameOf(session, step).charts[0].view;

it('draws a small vote tree whole, with widths by mass and colours by vote', async () => {
  const { nodes } = mainView(await runOf(VOTE, { preset: 'not a learner', stages: 4 }));
  const leaves = nodes.filter(({ depth }) => depth === 4);
  expect(leaves.map(({ paint }) => paint.index)).toEqual(Array.from({ length: 16 }, (_, i) => 3 * (i % 2)));
  expect(leaves[15].mass).toBeCloseTo((2 / 3) ** 4, 2);
});

it.each([
  ['likeliest of four', 40],
  ['def start():\n    return 0\ndef step(state, bit):\n    return 2 * state + bit, 2 * state + bit', 11],
])('fills each merged row with few boxes, for %j', async (opponent, stages) => {
  const { shapes } = mainView(await runOf(VOTE, { opponent, stages })).parts[1].view;
  for (const row of [0, 1, 2]) {
    const boxes = shapes.filter(({ shape, y }) => shape === 'box' && y === row);
    expect(boxes.length).toBeLessThan(30);
    expect(boxes.reduce((sum, { width }) => sum + width, 0)).toBeGreaterThan(94);
  }
});

it('dashes a cost over just the stages at which its measure was called partial', async () => {
  const { lines } = mainView(await runOf('high-oracle-least-cost', { stages: 200 }));
  const spells = (e) =>
    lines.filter(({ paint }) => paint.index === e).map(({ stroke, points }) => [stroke, points[0].x]);
  expect(spells(0)).toEqual([
    ['line', 0],
    ['dashed', 63],
  ]);
  expect(spells(3).map(([stroke]) => stroke)).toEqual(['dashed', 'line']);
});

it('never rounds a weight to none or to all', () => {
  const whole = 1n << 100n;
  expect([0n, 1n, whole - 1n, whole].map((part) => percent(share(part, whole)))).toEqual([
    '0%',
    '< 0.1%',
    '> 99.9%',
    '100%',
  ]);
});

it('does not take two silent measures to agree', async () => {
  const slow = (bias) => `coin ${bias}, slow 30000`;
  const session = await runOf('uniform-family-of-measures', {
    target: slow('0.51'),
    shelf: slow('1/2'),
    stages: 12,
  });
  expect(findingsOf(session).EX.status).toBe('unknown');
});
