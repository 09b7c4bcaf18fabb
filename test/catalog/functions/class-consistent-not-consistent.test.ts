import { expect, it } from 'vitest';
import { arithmeticOpponent, endsRight, literalEscapes, writtenBy } from '../../support/collisions';
import { dataOf, findingsOf, forAll, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'class-consistent-not-consistent';
const E = 3;

it('writes φₑ for as long as the literal construction escapes', () =>
  forAll(arithmeticOpponent, async ({ source, guess }) => {
    const { text } = literalEscapes(guess, E, 0, (written) => written.length, 25);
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
  const session = await runOf(ID, { preset });
  expect(findingsOf(session).consistent.status).toBe(status);
  expect(endsRight(session)).toBe(status === 'holds');
});

it('does not pass for Ex a guess that a late datum refutes', async () => {
  const values = { half: 'learner', shelf: 'id = x', target: 'x if x < 40 else 0', stages: 100 };
  const session = await runOf(ID, values);
  expect([valuesOf(session, outputsOf(session).at(-1), 41)[40], dataOf(session)[40]]).toEqual([40, 0]);
  const findings = findingsOf(session);
  expect([findings.Ex.status, findings.consistent.status]).toEqual(['unsettled', 'refuted']);
});

it('does not take the escapes of a constant guess for a rise', async () => {
  const opponent = 'def learner(data): return 60';
  const sessions = await Promise.all([50, 70].map((stages) => runOf(ID, { opponent, stages })));
  expect(sessions.map((session) => stepsOf(session, 'collide').map(({ x }) => x))).toEqual([[], [60]]);
  expect(sessions.map((session) => findingsOf(session).case.status)).toEqual(['early', 'exact']);
});
