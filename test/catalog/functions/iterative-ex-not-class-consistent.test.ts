import fc from 'fast-check';
import { expect, it } from 'vitest';
import { frameOf } from '../../../src/core/run/frame';
import { endsRight } from '../../support/collisions';
import { findingsOf, forAll, outputsOf, runOf } from '../../support/runs';

const ID = 'iterative-ex-not-class-consistent';

it('outputs the least value so far', () =>
  forAll(fc.array(fc.nat(30), { minLength: 1 }), async (values) => {
    const outputs = outputsOf(await runOf(ID, { text: values.join(', ') }));
    expect(outputs).toEqual(values.map((_, x) => Math.min(...values.slice(0, x + 1))));
  }));

it.each([
  ['a staircase', 'holds'],
  ['a late drop', 'holds'],
  ['outside the class', 'unsettled'],
])('ends "%s" with Ex %s', async (preset, status) => {
  const session = await runOf(ID, { preset, stages: 500 });
  expect([findingsOf(session).Ex.status, endsRight(session)]).toEqual([status, status === 'holds']);
});

it.each(['a consistent rival', 'against itself'])(
  'learns what the adversary builds in "%s"',
  async (preset) => {
    const session = await runOf(ID, { preset, stages: 100 });
    expect(endsRight(session)).toBe(true);
  },
);

it('shows the last guess and the new datum apart from the forgotten data', async () => {
  const session = await runOf(ID, { text: '9, 7, 8, 1' });
  const boxes = frameOf(session, 3).charts[1].view.shapes.filter(({ shape }) => shape === 'box');
  const labels = (dashed) => boxes.filter((box) => Boolean(box.dashed) === dashed).map(({ label }) => label);
  expect(labels(true)).toEqual(['8', '7', '9']);
  expect(labels(false)).toEqual(['⟨3, 1⟩', expect.stringMatching(/^№7 /), '№1 (ones)']);
});
