import { expect, it } from 'vitest';
import { arithmeticOpponent, literalEscapes, padded, writtenBy } from '../../support/collisions';
import { findingsOf, forAll, outputsOf, recurringOf, runOf, stepsOf } from '../../support/runs';

const ID = 'two-functions-beat-consistent';

it('writes the two functions of the literal construction', async () => {
  const cases = new Set();
  await forAll(arithmeticOpponent, async ({ source, guess }) => {
    const session = await runOf(ID, { opponent: source, stages: 30 });
    const { text, pair } = literalEscapes(guess, 0, 0, (written) => written.length - 1, 30);
    const expected = pair ? pair.map((value) => padded([...text, value], 30)) : [text, text];
    expect([writtenBy(session, 'f'), writtenBy(session, 'g')]).toEqual(expected);
    cases.add(Boolean(pair));
    expect(findingsOf(session).case.status === 'exact').toBe(Boolean(pair));
  });
  expect(cases.size).toBe(2);
});

it('needs all eight tries against seven guesses', async () => {
  expect(writtenBy(await runOf(ID), 'g').slice(0, 9)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 0]);
});

it('leaves a consistent learner no recurring index', async () => {
  const session = await runOf(ID, { preset: 'truly consistent', stages: 400 });
  const guesses = outputsOf(session, 'opponent');
  expect(guesses.filter((guess, x) => guess < x)).toEqual([]);
  expect(writtenBy(session, 'f')).toEqual(writtenBy(session, 'g'));
  expect(recurringOf(session, 'opponent')).toEqual([]);
});

it('goes on waiting for a silent opponent, and resumes with a slow one', async () => {
  const silent = await runOf(ID, {
    opponent: 'def learner(data):\n  while len(data) > 2: pass\n  return 9',
    stages: 8,
  });
  expect(findingsOf(silent).case.status).toBe('searching');
  expect(stepsOf(silent, 'waiting').at(-1).input.items()).toEqual([0, 0, 0]);
  const slow = await runOf(ID, {
    opponent: 'def learner(data):\n  for _ in range(100000 * (len(data) == 2)): pass\n  return 1',
    stages: 20,
  });
  expect(findingsOf(slow).case.status).toBe('exact');
  expect(writtenBy(slow, 'f').length).toBeLessThan(20);
});

it('reports a faulty opponent with its input', async () => {
  const session = await runOf(ID, { opponent: 'def learner(data):\n  return 5 // (2 - len(data))' });
  expect([session.state, session.note]).toEqual(['failed', expect.stringMatching(/N on 0, 0: line 2/)]);
});

it('says why one place can take many tries', async () => {
  const opponent = 'def learner(data): return data[-1]';
  const session = await runOf(ID, { opponent, stages: 120 });
  const step = session.run.stepAt({ stage: 119 }) - 1;
  expect(session.run.findings(session.look(step))).toMatchObject([{ status: 'searching' }]);
  expect(stepsOf(session, 'escape').at(-1)).toMatchObject({ x: 119, value: 119, tries: 120 });
  expect(findingsOf(session).case.course).toBe('rising');
});

it('follows the second text on its own after a collision', async () => {
  const opponent = 'def learner(data): return 0 if len(data) < 3 else 5 + data[1]';
  const session = await runOf(ID, { opponent, stages: 5 });
  expect(stepsOf(session, 'tails').at(-1)).toMatchObject({ onText: 5, onTwin: 6 });
});
