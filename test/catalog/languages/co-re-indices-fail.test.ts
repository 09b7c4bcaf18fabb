import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stageOfPlace } from '../../../src/catalog/languages/co-re-indices-fail/construction';
import { upTo } from '../../../src/core/numbers';
import {
  findingsOf,
  forAll,
  membersOf,
  outputsOf,
  recordsOf,
  recurringIn,
  runOf,
  stepsOf,
} from '../../support/runs';

const ID = 'co-re-indices-fail';

const lastTest = (session) => stepsOf(session, 'ask').at(-1);

it('finds the rows to tile exactly when the learner has all the holes', () =>
  forAll(fc.uniqueArray(fc.nat(12), { maxLength: 3 }), async (holes) => {
    const session = await runOf(ID, { set: `N - {${holes}}`, stages: 50 });
    const missed = holes.filter((x) => x >= 8).sort((a, b) => a - b);
    expect(lastTest(session).gap).toBe(missed[0]);
    const odd = upTo(15).flatMap((x) => (holes.includes(x) ? [] : [2 * x + 1]));
    expect(membersOf(session, outputsOf(session).at(-1), 30)).toEqual([0, ...odd]);
    expect(findingsOf(session)['r.e. learner: Ex'].status).toBe('holds');
  }));

it.each([
  ['a hole too far', 11],
  ['the rows tile', undefined],
  ['a coinfinite set', 9],
])('settles on the test’s answers in "%s"', async (preset, gap) => {
  const session = await runOf(ID, { preset, stages: 150 });
  expect(findingsOf(session).case.course).toBe('stuck');
  expect(lastTest(session)).toMatchObject({
    isFinite: true,
    gap,
    recurring: recurringIn(outputsOf(session, 'opponent')),
  });
});

it('has no index to test if none recurs', async () => {
  const session = await runOf(ID, { preset: 'not confident', stages: 150 });
  expect(findingsOf(session).case.course).toBe('rising');
  expect(recurringIn(outputsOf(session, 'opponent'))).toEqual([]);
});

it('does not call a set cofinite just because an infinite B completes it', async () => {
  const session = await runOf(ID, {
    set: 'evens',
    shelf: '4N + 3',
    opponent: 'def learner(data):\n    return 1',
  });
  expect(lastTest(session)).toMatchObject({ gap: undefined, isFinite: false });
  expect(
    recordsOf(session, 'oracle')
      .slice(-2)
      .map(({ event }) => event)
      .sort(),
  ).toEqual(['no', 'yes']);
  expect(findingsOf(session).case.course).toBe('stuck');
});

const OF_M = 'M: complement';

const claimedHoles = (session) =>
  membersOf(session, outputsOf(session, 'opponent').at(-1), 100).flatMap((y) =>
    y % 2 === 1 ? [y >> 1] : [],
  );

it('does not blame a learner that finds a late hole', async () => {
  const session = await runOf(ID, { opponent: 'every gap', set: 'N - {20}' });
  expect(findingsOf(session)).toMatchObject({ case: { course: 'stuck' }, [OF_M]: { status: 'holds' } });
  expect(lastTest(session)).toMatchObject({ gap: undefined, isFinite: true });
  expect(claimedHoles(session)).toEqual([20]);
});

it('sees a missed hole beyond the rows, and knows when they reach it', async () => {
  const session = await runOf(ID, { set: 'N - {41}' });
  expect(findingsOf(session)).toMatchObject({ case: { status: 'early' }, [OF_M]: { status: 'unsettled' } });
  expect(claimedHoles(session)).toEqual([]);
  const reached = stepsOf(session.finish(300), 'ask').find(({ gap }) => gap === 41);
  expect([reached.stage, stageOfPlace(41)]).toEqual([289, 289]);
});
