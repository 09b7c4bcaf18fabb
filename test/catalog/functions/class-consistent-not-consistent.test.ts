import { expect, it } from 'vitest';
import { arithmeticOpponent, literalChase, writtenBy } from '../../support/chase';
import { dataOf, findingsOf, forAll, outputsOf, runOf } from '../../support/runs';

const ID = 'class-consistent-not-consistent';
const E = 3;

it('writes φₑ for as long as the literal construction escapes', () =>
  forAll(arithmeticOpponent, async ({ source, guess }) => {
    const { text } = literalChase(guess, E, 0, (written) => written.length, 25);
    const written = writtenBy(await runOf(ID, { opponent: source, stages: 25 }), 'e');
    expect(written.filter((value) => value !== null)).toEqual(text);
  }));

it('drives a consistent learner off a function that f(0) names', async () => {
  const session = await runOf(ID, { stages: 300 });
  expect(writtenBy(session, 'e')).toEqual(dataOf(session));
  expect(new Set(outputsOf(session))).toEqual(new Set([E]));
  expect(outputsOf(session, 'opponent').every((guess, x) => guess > x)).toBe(true);
});

it('lets the opponent run the fixed point', async () => {
  const opponent = 'def learner(data):\n  return len(data) + data[-1] * (phi(data[0], 0) == data[0]) - 1';
  expect(dataOf(await runOf(ID, { opponent, stages: 4 }))).toEqual([E, 1, 1, 1]);
});

it.each([
  ['inside the class', 'holds'],
  ['outside the class', 'refuted'],
])('judges consistency %s', async (preset, status) => {
  expect(findingsOf(await runOf(ID, { preset })).consistent.status).toBe(status);
});

it('does not pass for Ex a guess that a late datum refutes', async () => {
  const values = { half: 'learner', shelf: 'id = x', target: 'x if x < 40 else 0', stages: 100 };
  const findings = findingsOf(await runOf(ID, values));
  expect([findings.Ex.status, findings.consistent.status]).toEqual(['unsettled', 'refuted']);
});

it('does not take the escapes of a constant guess for a rise', async () => {
  const opponent = 'def learner(data): return 60';
  const statuses = [];
  for (const stages of [50, 70]) statuses.push(findingsOf(await runOf(ID, { opponent, stages })).case.status);
  expect(statuses).toEqual(['early', 'exact']);
});
