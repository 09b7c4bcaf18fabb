import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingsOf, forAll, recordsOf, runOf } from '../../support/runs';

const ID = 'co-re-indices-fail';

const lastAnswer = (session, question) =>
  recordsOf(session, 'oracle').findLast(({ lane }) => lane === question).event;

it('finds the rows to tile exactly when the learner has all the holes', () =>
  forAll(fc.uniqueArray(fc.nat(12), { maxLength: 3 }), async (holes) => {
    const session = await runOf(ID, { set: `N - {${holes}}`, stages: 50 });
    expect(lastAnswer(session, 'B ∪ Wₑ = ℕ?')).toBe(holes.every((x) => x < 8) ? 'yes' : 'no');
    expect(findingsOf(session)['r.e. learner: Ex'].status).toBe('holds');
  }));

it.each([
  ['a hole too far', /coinfinite, but it is cofinite/],
  ['the rows tile', / cofinite, and so it is/],
  ['a coinfinite set', /coinfinite, and so it is/],
  ['not confident', /not confident/],
])('names the case of "%s"', async (preset, words) => {
  expect(findingsOf(await runOf(ID, { preset, stages: 150 })).case.text).toMatch(words);
});

it('does not call a set cofinite just because an infinite B completes it', async () => {
  const session = await runOf(ID, {
    set: 'evens',
    shelf: '4N + 3',
    opponent: 'def learner(data):\n    return 1',
  });
  expect(['B ∪ Wₑ = ℕ?', 'B finite?'].map((question) => lastAnswer(session, question))).toEqual([
    'yes',
    'no',
  ]);
  expect(findingsOf(session).case.text).toMatch(/coinfinite, and so it is/);
});

const OF_M = 'M: complement';

it('does not blame a learner that finds a late hole', async () => {
  const findings = findingsOf(await runOf(ID, { opponent: 'every gap', set: 'N - {20}' }));
  expect([findings.case.course, findings[OF_M].status]).toEqual(['stuck', 'holds']);
  expect(findings.case.text).not.toContain('fails');
});

it('sees a missed hole beyond the rows, and says when they reach it', async () => {
  const findings = findingsOf(await runOf(ID, { set: 'N - {41}' }));
  expect(findings.case).toMatchObject({ status: 'early', text: expect.stringContaining('289') });
  expect(findings[OF_M].status).toBe('unsettled');
});
