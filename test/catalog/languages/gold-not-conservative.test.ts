import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dataOf, findingsOf, forAll, membersOf, runOf, stepsOf } from '../../support/runs';

const ID = 'gold-not-conservative';

it('forks at a bold guess, however slowly it is listed', () =>
  forAll(
    fc.tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 60 })),
    async ([length, pace]) => {
      const opponent = `def learner(data):\n    return 0 if len(data) == ${length} else finite(data)`;
      const session = await runOf(ID, { opponent, shelf: `N, pace ${pace}`, stages: 100 });
      expect(dataOf(session)).toEqual([...Array(length).keys(), -1, -1, -1, -1, -1]);
      expect(findingsOf(session).conservative.status).toBe('refuted');
    },
  ));

it.each(['cautious', 'def learner(data):\n    return cofinite([0])'])(
  'accuses no learner that covers nothing: %s',
  async (opponent) => {
    const session = await runOf(ID, { opponent, stages: 150 });
    expect(dataOf(session)).toEqual([...Array(150).keys()]);
    expect(findingsOf(session).conservative).toBeUndefined();
  },
);

it.each(['one bold guess', 'a slow overhang', 'the confident learner'])('decides "%s"', async (preset) => {
  const session = await runOf(ID, { preset });
  const [{ n, overhanging }] = stepsOf(session, 'caught');
  expect([session.state, Math.max(...dataOf(session))]).toEqual(['ended', n]);
  expect(membersOf(session, overhanging, n + 2)).toEqual([...Array(n + 2).keys()]);
});

it('names no case while it has yet to see a slow overhang', async () => {
  const shelf = 'slow:\n    def main(x):\n        for _ in range(9000):\n            pass\n        return 0';
  const session = await runOf(ID, { shelf, opponent: 'def learner(data):\n    return 0' });
  expect(findingsOf(session).case.status).toBe('early');
  expect([stepsOf(session, 'caught'), membersOf(session, 0, 2, 10 ** 6)]).toEqual([[], [0, 1]]);
});
