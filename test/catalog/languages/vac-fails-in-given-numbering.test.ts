import fc from 'fast-check';
import { expect, it } from 'vitest';
import { interval } from '../../../src/catalog/languages/vac-fails-in-given-numbering/numbering';
import { OPPONENTS } from '../../../src/catalog/languages/vac-fails-in-given-numbering/opponents';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { dataOf, findingsOf, forAll, membersOf, outputsOf, runOf, stepsOf } from '../../support/runs';
import { conjecturesOn, scripted } from '../../support/set-learners';

const ID = 'vac-fails-in-given-numbering';

it('ends on a text for the set that a settled learner does not name', async () => {
  const [e] = dataOf(await runOf(ID, { stages: 1 }));
  await forAll(fc.tuple(fc.array(fc.nat(1), { maxLength: 12 }), fc.nat(1)), async ([opening, last]) => {
    const session = await runOf(ID, {
      opponent: scripted(
        opening.map((bit) => 2 * e + bit),
        [2 * e + last],
      ),
      stages: 50,
    });
    const members = (bit) => membersOf(session, session.run.machine.claim(interval(2 * e + bit)), 30);
    const shown = dataOf(session).filter((x) => x >= 0 && x < 30);
    expect(members(1 - last)).toEqual(shown);
    expect(members(last)).not.toEqual(shown);
  });
});

it('keeps the vacillatory learner changing its mind, by looking at the fixed point itself', async () => {
  const session = await runOf(ID);
  expect(new Set(outputsOf(session).slice(60)).size).toBe(2);
  expect(findingsOf(session).case.course).toBe('rising');
  expect(stepsOf(session, 'catchUp').length).toBeGreaterThanOrEqual(10);
});

it.each([
  [[1, 2, 3, -1, -1], 2],
  [[1, 2, 3, 4, 5], 3],
])('has that learner right on %j when W_1 has two members', (data, name) => {
  expect(conjecturesOn(writtenLearner(OPPONENTS[0].source, 'M'), data, 'N\n{7, 9}').outputs.at(-1)).toBe(
    name,
  );
});

it('stops with a message before the fixed point’s clock loses precision', async () => {
  const session = await runOf(ID, { stages: 400 });
  expect([session.state, Math.round(session.run.stage / 100)]).toEqual(['limit', 2]);
});

it.each([
  ['len(data)', 'early'],
  ['50', 'stuck'],
])('tells a learner that is behind from one that has stopped looking: %s steps', async (steps, course) => {
  const opponent = OPPONENTS[0].source.replace('len(data) ** 6', steps);
  expect(findingsOf(await runOf(ID, { opponent, stages: 600 })).case.course).toBe(course);
});

it('has the learner waver between two right names on the user’s text', async () => {
  const session = await runOf(ID, { preset: 'two right names' });
  expect(new Set(outputsOf(session).slice(30)).size).toBe(2);
  for (const e of new Set(outputsOf(session).slice(30)))
    expect(membersOf(session, e, 8)).toEqual([2, 3, 4, 5, 6, 7]);
  expect(findingsOf(session).Vac.status).toBe('holds');
});
