import { expect, it } from 'vitest';
import { findingsOf, namesOf, runOf } from '../../support/runs';

const rowsAt = (session, stage) =>
  session.run.charts[0]
    .view(session.look(session.run.stepAt({ stage })))
    .rows.map(({ label, note }) => [label, note]);

it('keeps a row for each of the last stages, whether or not the guess changed', async () => {
  const session = await runOf('finite-sets-ex', { text: '#, 700, 700, 2, (#)*', stages: 20 });
  expect(rowsAt(session, 3).slice(1, 5)).toEqual([
    ['guess', '№2 ({2, 700})'],
    ['at stage 2', '№1 ({700})'],
    ['at stage 1', '№1 ({700})'],
    ['at stage 0', '№0 (the empty set)'],
  ]);
  expect(rowsAt(session, 19).at(-1)).toEqual(['at stage 12', '№2 ({2, 700})']);
});

it('learns a sparse set from an informant whose last member is late', async () => {
  const session = await runOf('informant-learns-more', {
    target: '{0, 90}',
    text: 'ascending, delay 0 until 150',
    stages: 400,
  });
  expect([...new Set(namesOf(session))].slice(-2)).toEqual(['{90}', '{0, 90}']);
  expect(findingsOf(session)['Ex from an informant'].status).toBe('holds');
});

it.each([
  ['never guesses', '"?"', 'stuck'],
  ['counts the data', 'len(data)', 'rising'],
  ['is moved only by a long wait', 'cofinite([]) if data[-30:] != [None] * 30 else finite(data)', 'rising'],
])('beats a learner that %s', async (_, guess, course) => {
  const session = await runOf('gold-not-ex', {
    opponent: `def learner(data):\n    return ${guess}`,
    stages: 600,
  });
  expect(findingsOf(session).case.course).toBe(course);
});
