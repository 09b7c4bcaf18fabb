import fc from 'fast-check';
import { expect, it } from 'vitest';
import { confidentFrontierLearner } from '../../../src/catalog/functions/bc-and-confident-not-ex/learner';
import { Examiner } from '../../../src/core/learning/learner';
import { attempt } from '../../../src/core/machine/driver';
import { arithmeticOpponent, ownIndexOf, recurringNames } from '../../support/chase';
import { dataOf, findingsOf, forAll, outputsOf, runOf, valuesOf } from '../../support/runs';

const ID = 'bc-and-confident-not-ex';
const E = 3;

/** φₑ after that many rounds of the search, as the proof states it. */
function literally(guess, rounds) {
  let [sigma, s] = [[E], 0];
  for (let round = 0; round < rounds; round++) {
    const filled = Array.from({ length: s + 1 }, (_, t) => [...sigma, t, ...Array(s).fill(0)]);
    const closing = filled.find((input) => guess(input) > sigma.length);
    [sigma, s] = closing ? [closing, 0] : [sigma, s + 1];
  }
  return s > 0 ? [...sigma, null, ...Array(s - 1).fill(0)] : sigma;
}

it('moves the hole as the literal construction does', () =>
  forAll(arithmeticOpponent, async ({ source, guess }) => {
    const session = await runOf(ID, { opponent: source, stages: 31 });
    expect(valuesOf(session, ownIndexOf(session, 'e'), 32)).toEqual([...literally(guess, 30), null]);
  }));

it('keeps closing holes against a learner that commits', async () => {
  const session = await runOf(ID, { stages: 200 });
  expect(dataOf(session).length).toBeGreaterThan(190);
  expect(valuesOf(session, E, dataOf(session).length)).toEqual(dataOf(session));
});

it('offers a filling that no small program gives, and stops at its cap', async () => {
  const session = await runOf(ID, { preset: 'a hole stays', shelf: '0\n41\n{}', stages: 200 });
  expect(findingsOf(session).filling.text).toContain('42 or more at $3$');
  expect(session).toMatchObject({ state: 'ended', message: expect.stringContaining('still open') });
});

it('settles on the patch of the first hole, or else keeps returning to e', () =>
  forAll(
    fc.tuple(fc.uniqueArray(fc.nat(9), { maxLength: 2 }), fc.integer({ min: 1, max: 40 })),
    async ([holes, pace]) => {
      const session = await runOf(ID, {
        half: 'learner',
        domain: `N - {${holes}}, pace ${pace}`,
        stages: 100,
      });
      const hole = Math.min(...holes);
      expect(recurringNames(session)).toEqual([
        holes.length > 0 ? `patch(e, ${hole} ↦ ${dataOf(session)[hole]})` : 'e',
      ]);
      const { partial, BC } = findingsOf(session);
      expect([partial.status, BC.status]).toEqual([holes.length > 1 ? 'unsettled' : 'holds', 'holds']);
    },
  ));

it('exports the learner that it shows, able to branch', async () => {
  const session = await runOf(ID, { preset: 'the frontier rests', stages: 12 });
  const { machine } = session.look().observer;
  const examiner = new Examiner(confidentFrontierLearner, machine);
  const ask = (data) => attempt(examiner.ask(machine.empty.concat(data)), 100_000);
  const guesses = dataOf(session).map(
    (_, x, data) => (ask([...data.slice(0, x), 99]), ask(data.slice(0, x + 1))),
  );
  expect(guesses).toEqual(outputsOf(session));
});

it('passes no guess of the BC learner when the holes never end', async () => {
  const { BC, partial, confident } = findingsOf(
    await runOf(ID, { half: 'learner', domain: 'evens', stages: 200 }),
  );
  expect([BC.status, partial.status, confident.status]).toEqual(['unsettled', 'unsettled', 'holds']);
  expect(BC.because).toBeDefined();
});

it('names no case while a large constant guess closes the holes, and is stuck once they have passed it', async () => {
  const opponent = 'def learner(data): return 40';
  const courses = [];
  for (const stages of [30, 120]) courses.push(findingsOf(await runOf(ID, { opponent, stages })).case.course);
  expect(courses).toEqual(['early', 'stuck']);
});

it('cannot tell when the cap on zeros ends a run in which holes had kept closing', async () => {
  const opponent = 'def start(): return 0\ndef step(n, datum): return n + 1, (n + 9 if n < 600 else 0)';
  const session = await runOf(ID, { opponent, stages: 900 });
  expect([session.state, findingsOf(session).case.status]).toEqual(['ended', 'unknown']);
});
