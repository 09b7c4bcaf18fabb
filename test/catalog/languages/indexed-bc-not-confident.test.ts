import { expect, it } from 'vitest';
import { upTo } from '../../../src/core/numbers';
import {
  dataOf,
  findingsOf,
  membersOf,
  namesOf,
  outputsOf,
  recordsOf,
  runOf,
  stepsOf,
} from '../../support/runs';

const ID = 'indexed-bc-not-confident';
const WINDOW = 330;

/** L_n below the window, from the markers' last positions and the shelf's sets. */
function literally(session, n) {
  const markers = Object.fromEntries(
    recordsOf(session, 'markers').map(({ marker, position }) => [marker, position]),
  );
  const holes = upTo(n + 1).flatMap((i) => [
    ...(session.run.machine.exact(i).has(3 * markers[i] + 1) ? [3 * markers[i] + 1] : []),
    ...(i > 0 ? [3 * markers[i] + 2] : []),
  ]);
  return upTo(WINDOW).filter((x) => (x === 0 || x % 3 > 0) && !holes.includes(x));
}

it.each([
  ['all markers settle', 0],
  ['all markers settle', 1],
  ['all markers settle', 3],
  ['a last marker', 3],
  ['a restless marker', 2],
])('has the BC learner right in the end in "%s", at level %i', async (preset, level) => {
  const session = await runOf(ID, { preset, level: String(level), stages: 130 });
  for (const index of outputsOf(session).slice(85, 95))
    expect(membersOf(session, index, WINDOW)).toEqual(literally(session, level));
});

it('guesses too high a level while a marker is restless', async () => {
  const session = await runOf(ID, { preset: 'a restless marker', stages: 130 });
  expect(
    outputsOf(session)
      .slice(85, 95)
      .map((index) => session.run.machine.name(index))
      .join(),
  ).toMatch(/L₃/);
});

it('keeps the text within the last level that lasts', async () => {
  const session = await runOf(ID, { preset: 'a last marker' });
  const shown = dataOf(session).filter((x) => x >= 0 && x < WINDOW);
  expect(literally(session, 3)).toEqual(expect.arrayContaining(shown));
  expect(shown).toEqual(expect.arrayContaining(literally(session, 3).slice(0, 30)));
});

it.each([
  ['all markers settle', 'rising', undefined],
  ['a last marker', 'stuck', 3],
  ['a restless marker', 'stuck', 2],
])('names the case of "%s"', async (preset, course, level) => {
  const session = await runOf(ID, { preset });
  expect(findingsOf(session).case.course).toBe(course);
  const lowestDipFrom = (share) =>
    Math.min(
      ...stepsOf(session, 'dip').flatMap(({ stage, n }) => (stage >= share * session.run.stage ? [n] : [])),
    );
  if (course === 'stuck') expect([lowestDipFrom(0.5), lowestDipFrom(0.75)]).toEqual([level, level]);
  else expect(lowestDipFrom(0.75)).toBeGreaterThan(lowestDipFrom(0.5));
});

it('does not call a constant learner unconfident before the floor has reached it', async () => {
  const session = await runOf(ID, { opponent: 'def learner(data):\n    return 40', stages: 500 });
  expect(findingsOf(session).case.status).toBe('early');
  expect(stepsOf(session, 'build').at(-1).n).toBeLessThan(40);
});

it('has the BC learner guess the data for a set that has been cut off', async () => {
  const session = await runOf(ID, { half: 'learner', text: '0, 2, (9)*', stages: 20 });
  expect([namesOf(session).at(-1), findingsOf(session).BC.status]).toEqual(['{0, 2, 9}', 'holds']);
});

it.each([
  ['{1}', 'holds'],
  ['{1, 5}', 'holds'],
  ['{1, 5, 10, 11}', 'holds'],
  ['{1, 8}', 'unsettled'],
])('judges the BC learner on a text for the columns less %s', async (holes, status) => {
  const target = `{0} ∪ 3N + 1 ∪ 3N + 2 - ${holes}`;
  const session = await runOf(ID, { half: 'learner', target, stages: 120 });
  expect(findingsOf(session)).toMatchObject({ BC: { status }, 'target in the class': { status } });
  const members = dataOf(session).filter((x) => x < 60);
  expect(String(membersOf(session, outputsOf(session)[90], 60)) === String(members)).toBe(status === 'holds');
});

it('gives the BC learner nothing but the text', async () => {
  const [typed, generated] = await Promise.all(
    ['0, 2, 4, 7, 8, 10, 11, 13', 'ascending'].map((text) => runOf(ID, { half: 'learner', text, stages: 8 })),
  );
  expect(namesOf(typed)).toEqual(namesOf(generated));
});

it('lets an early guess fall back below a level whose witness comes late', async () => {
  const session = await runOf(ID, { stages: 30 });
  expect(membersOf(session, outputsOf(session)[10], WINDOW)).toEqual(literally(session, 1));
});
