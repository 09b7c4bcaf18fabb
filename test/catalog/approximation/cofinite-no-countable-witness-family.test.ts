import { expect, it } from 'vitest';
import { visited } from '../../../src/catalog/approximation/cofinite-no-countable-witness-family/adversary';
import { family } from '../../../src/catalog/approximation/cofinite-no-countable-witness-family/family';
import { upTo } from '../../../src/core/numbers';
import { erraticLearners, guessesOf, unshownBelow } from '../../support/approximation';
import { dataOf, findingsOf, forAll, recordsOf, runOf, stagesAt, stepsOf } from '../../support/runs';

const ID = 'cofinite-no-countable-witness-family';

it('lists each progression once, and keeps coming back to it', () => {
  const all = family.parse('all progressions');
  expect(upTo(7).map((i) => all.at(i).name())).toEqual([
    'ℕ',
    'evens',
    'odds',
    '3ℕ',
    '3ℕ + 1',
    '3ℕ + 2',
    '4ℕ',
  ]);
  expect(upTo(10).map((round) => visited(all, round))).toEqual([0, 0, 1, 0, 1, 2, 0, 1, 2, 3]);
});

it('ends each visit with a guess that is wrong on the set visited, and then shows that number', () =>
  forAll(erraticLearners, async (opponent) => {
    const session = await runOf(ID, { opponent, stages: 50 });
    const [data, guesses] = [dataOf(session), guessesOf(session)];
    const visits = stagesAt(session, 'visit');
    stagesAt(session, 'defeat').forEach((n, round) => {
      const set = session.values.family.at(round % 4);
      const w = upTo(200).find((x) => set.has(x) && !data.slice(0, visits[round]).includes(x));
      expect(guesses[n].has(w)).toBe(false);
      if (round + 1 < visits.length)
        expect(data.slice(0, visits[round + 1])).toEqual(expect.arrayContaining(upTo(w + 1)));
    });
  }));

it.each(['four sets', 'infinitely many sets'])('keeps defeating every set in "%s"', async (preset) => {
  const session = await runOf(ID, { preset, stages: 400 });
  const late = recordsOf(session, 'lanes').filter(({ stage, event }) => stage > 200 && event !== 'tick');
  expect(new Set(late.map(({ lane }) => lane)).size).toBeGreaterThanOrEqual(4);
  expect(findingsOf(session)['M: WeakApprox'].status).toBe('holds');
});

it('keeps back for good a member of the set that is defended', async () => {
  const session = await runOf(ID, { preset: 'one set is defended', stages: 300 });
  expect(unshownBelow(session, 250)).toEqual([10]);
  expect(guessesOf(session).filter((guess) => !guess.has(10))).toEqual([]);
  expect(findingsOf(session)['M: WeakApprox'].status).toBe('unsettled');
});

it('points at the member of a family that is finite', async () => {
  await expect(runOf(ID, { family: 'evens; {1; 2}' })).rejects.toThrow(/column 7/);
  await expect(runOf(ID, { family: ' ; ' })).rejects.toThrow(/100/);
});

it('tells a witness set in the family from one outside it', async () => {
  const session = await runOf(ID, { preset: 'infinitely many sets', stages: 71 });
  expect(stepsOf(session, 'defeat').findLast(({ i }) => i === 0).stage).toBeGreaterThan(35);
  expect(findingsOf(session)).toMatchObject({
    'M: a witness in the family': { status: 'unsettled' },
    'M: WeakApprox': { status: 'holds', because: expect.any(String) },
  });
});

it('does not count a set as defeated before its turn', async () => {
  const sets = upTo(40).map((i) => `N - {${i}}`);
  const session = await runOf(ID, { family: sets.join('; '), stages: 60 });
  expect(stepsOf(session, 'visit').length).toBeLessThan(sets.length);
  expect(findingsOf(session)).toMatchObject({
    case: { course: 'rising' },
    'M: a witness in the family': { status: 'unknown' },
  });
});
