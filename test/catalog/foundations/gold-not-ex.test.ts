import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dataOf, findingsOf, forAll, namesOf, runOf, stepsOf } from '../../support/runs';

const saying = (guess) => `def learner(data):\n    n = len(data)\n    return ${guess}`;

it('goes on with a number only when pauses change nothing', async () => {
  expect(dataOf(await runOf('gold-not-ex', { stages: 9 }))).toEqual([0, 1, 2, 3, 4]);
  const hopeful = await runOf('gold-not-ex', { preset: 'back and forth', stages: 9 });
  expect(dataOf(hopeful)).toEqual([0, -1, -1, 1, -1, -1]);
  expect(namesOf(hopeful)).toEqual(['ℕ', 'ℕ', '{0}', 'ℕ', 'ℕ', '{0, 1}']);
});

it('finds a change at any depth, on the pauses first, and then sticks', () =>
  forAll(fc.integer({ min: 1, max: 60 }), async (depth) => {
    const session = await runOf('gold-not-ex', {
      opponent: saying(`finite([n > ${depth}])`),
      stages: 8 * depth + 20,
    });
    expect(dataOf(session)).toEqual([0, ...Array(depth).fill(-1)]);
    expect(stepsOf(session, 'commit').map(({ stage }) => stage)).toEqual([2 * depth - 1]);
    expect(findingsOf(session).case.course).toBe('stuck');
  }));

it('keeps the two ways apart for a learner with a state', async () => {
  const opponent = `def start():\n    return []\ndef step(state, datum):\n    state.append(datum)\n    return state, finite([state[-3:] == [3, 4, 5]])`;
  expect(dataOf(await runOf('gold-not-ex', { opponent, stages: 12 }))).toEqual([0, 1, 2, 3, 4, 5, -1]);
});

it.each([
  ['cofinite([])', /has \$1\$/],
  ['finite([0])', /lacks \$1\$/],
  ['"?"', /misses both/],
])('says which set the constant guess %s misses', async (guess, words) => {
  expect(findingsOf(await runOf('gold-not-ex', { opponent: saying(guess) })).case.text).toMatch(words);
});

it('waits for a learner that falls silent', async () => {
  const opponent = 'def learner(data):\n    while 3 in data:\n        pass\n    return finite(data)';
  expect(findingsOf(await runOf('gold-not-ex', { opponent, stages: 12 })).case.status).toBe('searching');
});
