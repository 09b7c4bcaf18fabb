import fc from 'fast-check';
import { expect, it } from 'vitest';
import { largestGuess, literalEscapes, padded, writtenBy } from '../../support/collisions';
import { dataOf, findingsOf, forAll, namesOf, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'ex-not-iterative';
const E = 3;

const counters = fc
  .tuple(fc.integer({ min: 1, max: 3 }), fc.nat(2), fc.constantFrom(7, 16, 30, 10 ** 9))
  .map(([a, b, m]) => ({
    source: `def update(last, x, y):\n  return ((last or 0) + ${a} * y + ${b} * x) % ${m}`,
    guess: (data) => data.reduce((last, y, x) => (last + a * y + b * x) % m, 0),
  }));

it('builds a member of L as the literal construction does, and our learner learns it', () =>
  forAll(counters, async ({ source, guess }) => {
    const session = await runOf(ID, { opponent: source, stages: 30 });
    const { text, pair } = literalEscapes(guess, E, 1, largestGuess(guess), 30);
    const f = pair ? padded([...text, pair[0]], 30) : text;
    expect([dataOf(session), valuesOf(session, outputsOf(session).at(-1), 30)]).toEqual([f, f]);
    for (const { onText, onTwin } of stepsOf(session, 'tails')) expect(onTwin).toBe(onText);
    expect(stepsOf(session, 'collide').map(({ values }) => values)).toEqual(pair ? [pair] : []);
  }));

it('as printed, leaves exactly one hole against a total learner', () =>
  forAll(counters, async ({ source, guess }) => {
    const session = await runOf(ID, { witness: 'as printed', opponent: source, stages: 30 });
    const { text, pair } = literalEscapes(guess, E, 0, largestGuess(guess), 30);
    expect(writtenBy(session, 'e')).toEqual(pair ? padded([...text, null], 30) : text.with(1, null));
  }));

it('learns the printed class iteratively, wherever the hole is and however slow the rest', () =>
  forAll(
    fc.tuple(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 12 }), fc.nat(25)),
    async ([hole, pace, slow]) => {
      const domain = `N - {${hole}}, pace ${pace}${slow === hole ? '' : `, ${slow} at 400`}`;
      const session = await runOf(ID, { preset: 'as printed', domain, stages: 60 });
      const name = `e with ${hole + 9} at ${hole}`;
      expect([...new Set(namesOf(session).slice(hole)), namesOf(session, 'printed').at(-1)]).toEqual([
        name,
        name,
      ]);
      expect(valuesOf(session, outputsOf(session).at(-1), 60)).toEqual(dataOf(session));
    },
  ));

it('leaves the printed adversary waiting, with no member of the class built', async () => {
  const session = await runOf(ID, { preset: 'the printed adversary waits', stages: 40 });
  expect(findingsOf(session).case.status).toBe('searching');
  expect(writtenBy(session, 'e')).toEqual([E, null, null]);
});

it('reports a faulty iterative learner with what it was given', async () => {
  const session = await runOf(ID, { opponent: 'def update(last, x, y):\n  return last' });
  expect(session.note).toMatch(/N on no guess and ⟨0, 3⟩ returned None/);
});

it('says so when a race between two holes stays open, and goes on after a long one', async () => {
  const open = await runOf(ID, { preset: 'as printed', domain: 'N - {2, 4}' });
  expect([open.state, outputsOf(open).length]).toEqual(['paused', 4]);
  expect(findingsOf(open).race.status).toBe('searching');
  expect(stepsOf(open, 'wait').at(-1)).toMatchObject({ suspect: 2, x: 4 });
  const long = await runOf(ID, { preset: 'as printed', domain: 'N - {2}, 4 at 50000' });
  expect(outputsOf(long).length).toBeLessThan(60);
  expect([namesOf(long).at(-1), findingsOf(long).race]).toEqual(['e with 11 at 2', undefined]);
});
