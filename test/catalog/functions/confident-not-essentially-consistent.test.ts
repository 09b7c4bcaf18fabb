import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listNumbered } from '../../../src/kit/mathematics';
import { ownIndexOf, recurringNames, writtenBy } from '../../support/collisions';
import {
  dataOf,
  findingsOf,
  forAll,
  namesOf,
  outputsOf,
  recordsOf,
  recurringOf,
  runOf,
  stepsOf,
  valuesOf,
} from '../../support/runs';

const ID = 'confident-not-essentially-consistent';

const mistakesOf = (session) =>
  recordsOf(session, 'lanes').filter(({ lane }) => lane === 'wrong value').length;

it('lists every nonempty string once', () => {
  const strings = Array.from({ length: 255 }, (_, n) => listNumbered(n));
  expect(new Set(strings.map(String)).size).toBe(255);
  // There are just 255 strings whose length and sum add up to at most 8.
  expect(strings.every((string) => string.reduce((sum, value) => sum + value + 1, 0) <= 8)).toBe(true);
});

it('finds each mistake that the learner can be led into, and no other', () =>
  forAll(
    fc.tuple(fc.integer({ min: 1, max: 2 }), fc.nat(3)),
    async ([value, slips]) => {
      const opponent = `def learner(data):
    return table(data[:-1] if data[-1] == ${value} and data.count(${value}) <= ${slips} else data)`;
      const session = await runOf(ID, { opponent, stages: 40 });
      const trunk = valuesOf(session, ownIndexOf(session, 'g(e)'), 40).filter((x) => x !== null);
      expect([mistakesOf(session), trunk.filter((x) => x === value).length]).toEqual([slips, slips]);
      expect(recurringNames(session)).toEqual([`h(e, ${slips})`]);
      expect(writtenBy(session, `h(e, ${slips})`)).toEqual(dataOf(session));
      expect(dataOf(session).slice(0, trunk.length)).toEqual(trunk);
    },
    10,
  ));

it('names the trunk again and again while that grows', async () => {
  const session = await runOf(ID, { stages: 201 });
  expect(recurringNames(session)).toEqual(['g(e)']);
  expect(mistakesOf(session)).toBeGreaterThan(30);
});

it('leaves a consistent learner no small guess on the branch', async () => {
  const session = await runOf(ID, { opponent: 'tables', stages: 100 });
  expect(outputsOf(session, 'opponent').every((guess, i) => guess > i + 1)).toBe(true);
});

it('takes the larger value of a collision, where the recurring guess has a hole', async () => {
  const session = await runOf(ID, { preset: 'stuck, with collisions' });
  const [guess] = recurringOf(session, 'opponent');
  expect(dataOf(session).slice(-20)).toEqual(Array(20).fill(1));
  expect(valuesOf(session, guess, 60).slice(-20)).toEqual(Array(20).fill(null));
  expect(
    stepsOf(session, 'branch').filter(({ k, rival }) => k === mistakesOf(session) && rival === 0),
  ).toHaveLength(51);
  expect(findingsOf(session).case.course).toBe('stuck');
});

it('begins each text with a real index of the learner', async () => {
  const session = await runOf(ID, {
    opponent: 'def learner(data): return sum(data) + 10 * len(data)',
    stages: 1,
  });
  expect(valuesOf(session, dataOf(session)[0], 4)).toEqual([10, 11, 20, 12]);
});

it('has an Ex learner for each half of the union, and the confident one switches between them', async () => {
  const session = await runOf(ID, { preset: 'stuck, with escapes' });
  const [trunks, branches] = [namesOf(session, 'trunks'), namesOf(session, 'branches')];
  expect(new Set(trunks)).toEqual(new Set(['g(e)']));
  expect(branches.filter((name, n) => name !== branches[n - 1])).toEqual(['h(e, 0)', 'h(e, 1)', 'h(e, 2)']);
  expect(namesOf(session)).toEqual(branches.map((name, n) => (name === branches[n - 1] ? name : 'g(e)')));
  expect(valuesOf(session, outputsOf(session, 'branches').at(-1), 40)).toEqual(dataOf(session).slice(0, 40));
  expect(findingsOf(session)['Ex learners'].status).toBe('provisional');
});

it('finds a mistake that no branch leads to, at a place before the end', async () => {
  const opponent = `def learner(data):
    return table([data[0], 9] + data[2:] if data[1:] == [2, 1] else data)`;
  const session = await runOf(ID, { opponent });
  expect(valuesOf(session, ownIndexOf(session, 'g(e)'), 4).slice(1)).toEqual([2, 1, null]);
});

it('waits long enough for a slow guess to give its wrong value', async () => {
  const shelf = 'slow:\n    def main(x):\n        for _ in range(300): pass\n        return 99';
  const session = await runOf(ID, { opponent: 'def learner(data): return 0', shelf, stages: 30 });
  expect(mistakesOf(session)).toBeGreaterThan(2);
});

it.each(['learning the trunk', 'learning a branch'])(
  'in "%s" the learners need only the data',
  async (preset) => {
    const built = await runOf(ID, { preset });
    const typed = await runOf(ID, { preset, text: dataOf(built).join(', ') });
    for (const key of ['conjectures', 'trunks', 'branches'])
      expect(outputsOf(typed, key)).toEqual(outputsOf(built, key));
    const [guess] = recurringOf(typed);
    expect(valuesOf(typed, guess, 10)).toEqual(dataOf(built).slice(0, 10));
  },
);

it('simulates the learner that the first value names, and not the one in the set-up', async () => {
  // Program 0 is a learner that always says 1, and program 1 is the constant 7: every extension shows a mistake.
  const session = await runOf(ID, {
    half: 'learner',
    opponent: 'tables',
    shelf: '1\n7',
    text: '0, (9)*',
    stages: 30,
  });
  expect(new Set(namesOf(session))).toEqual(new Set(['g(e)']));
  expect(valuesOf(session, outputsOf(session)[0], 4)).toEqual([0, 0, 0, 0]);
});

it('gives a program the strings by their numbers', async () => {
  // It makes a wrong guess, the constant 7, just on the string with the number 11, and otherwise names nothing.
  const shelf = '1 if x == 11 else 2\n7\n{}';
  const session = await runOf(ID, { half: 'learner', shelf, text: '(0)*', stages: 20 });
  expect(valuesOf(session, outputsOf(session, 'trunks')[0], 3)).toEqual([...listNumbered(11), null]);
});

it.each(['def learner(data):\n    while True: pass', 'def learner(data): return 1 // 0'])(
  'stays confident when the first value names a learner that never answers',
  async (opponent) => {
    const session = await runOf(ID, { half: 'learner', opponent, text: '3, (1)*', stages: 12 });
    expect([session.state, recurringNames(session)]).toEqual(['paused', ['h(e, 0)']]);
  },
);

it('ends on a branch that the trunk leaves, and waits on a trunk that is stuck', async () => {
  const left = await runOf(ID, { preset: 'learning a branch', target: 'branch 1' });
  const stuck = await runOf(ID, { preset: 'learning a branch', target: 'trunk' });
  expect([left.state, findingsOf(stuck).text.status]).toEqual(['ended', 'searching']);
  expect(stepsOf(stuck, 'awaited').at(-1)).toMatchObject({ stage: 79, x: dataOf(stuck).length });
  await expect(runOf(ID, { target: 'branch two' })).rejects.toThrow(/branch 2/);
});
