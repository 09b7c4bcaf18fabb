import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dataOf, findingsOf, forAll, recordsOf, runOf, stepsOf } from '../../support/runs';

/** Says shelf program 0, a slow ℕ, except after the listed numbers of data. */
const carefulAt = (lengths) =>
  `def learner(data):\n    return finite(data) if len(data) in [${lengths}] else 0`;

it('ends with the text that true answers would have given', () =>
  forAll(
    fc.tuple(fc.uniqueArray(fc.integer({ min: 1, max: 12 })), fc.integer({ min: 2, max: 40 })),
    async ([lengths, pace]) => {
      const session = await runOf('gold-not-bc', {
        opponent: carefulAt(lengths),
        shelf: `N, pace ${pace}`,
        stages: 90,
      });
      const expected = [0];
      for (let next = 1; expected.length < 20;)
        expected.push(lengths.includes(expected.length) ? next++ : -1);
      expect(dataOf(session).slice(0, 20)).toEqual(expected);
    },
  ));

it.each([
  ['fails on all numbers', 'rising', 99],
  ['never says all numbers', 'rising', 299],
  ['fails on a finite set', 'stuck', 4],
  ['a late answer', 'stuck', 3],
])('puts "%s" in its case', async (preset, course, greatest) => {
  const session = await runOf('gold-not-bc', { preset, stages: 300 });
  expect(findingsOf(session).case.course).toBe(course);
  expect(Math.max(...dataOf(session))).toBe(greatest);
});

it('draws the retraction of a late answer', async () => {
  const events = recordsOf(await runOf('gold-not-bc', { preset: 'a late answer' }), 'oracle');
  expect(events.filter(({ lane }) => lane.startsWith('4 ∈')).map(({ event }) => event)).toEqual([
    'no',
    'yes',
  ]);
});

it('names the input on which an opponent goes wrong', async () => {
  const session = await runOf('gold-not-bc', {
    opponent: 'def learner(data):\n    return finite(data) if len(data) < 3 else -1',
  });
  expect(session.state).toBe('failed');
  expect(session.note).toMatch(/M on 0, 1, 2 .*-1/);
});

it('reads the case off the part of the text that has stood', async () => {
  const session = await runOf('gold-not-bc', {
    opponent: 'def learner(data):\n    return smn(0, len(data))',
    shelf:
      'slowN:\n    def main(n, x):\n        for i in range(100 * n):\n            pass\n        return 0',
    stages: 1000,
  });
  expect(findingsOf(session).case.course).toBe('stuck');
  expect(stepsOf(session, 'retract').filter(({ stage, next }) => stage > 500 && next === 1)).not.toEqual([]);
  expect(dataOf(session).slice(0, 20)).toEqual([0, ...Array(19).fill(-1)]);
});

it('names no case after one stage', async () => {
  expect(findingsOf(await runOf('gold-not-bc', { stages: 1 })).case.status).toBe('early');
});
