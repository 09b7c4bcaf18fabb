import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingsOf, forAll, membersOf, namesOf, outputsOf, runOf } from '../../support/runs';

const ID = 'finite-sets-ex';
const texts = fc.array(fc.oneof(fc.nat(20), fc.constant('#')), { minLength: 1, maxLength: 30 });
const mainChart = (session, stage) => session.run.charts[0].view(session.look(session.run.stepAt({ stage })));

it('guesses the numbers seen', async () => {
  const names = namesOf(await runOf(ID, { preset: 'three numbers' }));
  expect(names.slice(0, 5)).toEqual(['{3}', '{3}', '{1, 3}', '{1, 3}', '{1, 3, 4}']);
});

it('gives the content of any text, and one set one index', () =>
  forAll(texts, async (data) => {
    const session = await runOf(ID, { text: data.join(', ') + ',' });
    const contents = data.map((_, n) =>
      [...new Set(data.slice(0, n + 1))].filter((x) => x !== '#').sort((a, b) => a - b),
    );
    expect(outputsOf(session).map((e) => membersOf(session, e, 21))).toEqual(contents);
    expect(new Set(outputsOf(session)).size).toBe(new Set(contents.map(String)).size);
  }));

it('draws the same main chart whatever is still to come', async () => {
  const [small, large] = await Promise.all(
    ['3, 1, (#)*', '3, 1, #, 900, (12)*'].map((text) => runOf(ID, { text, stages: 20 })),
  );
  expect(mainChart(large, 2)).toEqual(mainChart(small, 2));
  expect(mainChart(large, 3).columns.map(({ label }) => label)).toContain('900');
});

it.each([
  ['three numbers', 'holds'],
  ['a late number', 'holds'],
  ['all numbers', 'unsettled'],
])('bears out the prediction for "%s"', async (preset, status) => {
  expect(findingsOf(await runOf(ID, { preset, stages: 2000 })).Ex.status).toBe(status);
});

it('does not take a guess that has stood for a right one', async () => {
  expect(findingsOf(await runOf(ID, { preset: 'a late number', stages: 30 })).Ex.status).toBe('unknown');
});
