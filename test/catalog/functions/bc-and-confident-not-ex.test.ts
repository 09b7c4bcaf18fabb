import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MOST_ZEROS } from '../../../src/catalog/functions/bc-and-confident-not-ex/adversary';
import { arithmeticOpponent, ownIndexOf, recurringNames } from '../../support/collisions';
import {
  dataOf,
  findingsOf,
  forAll,
  namesOf,
  outputsOf,
  recurringIn,
  runOf,
  stepsOf,
  valuesOf,
} from '../../support/runs';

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
  const { k, s } = stepsOf(session, 'probe').at(-1);
  const small = [0, 1, 2, 3].map((l) => valuesOf(session, l, 4)[3]);
  expect([session.state, k, s, small]).toEqual(['ended', 3, MOST_ZEROS, [0, 41, null, null]]);
  // The filling is in no step, so only its numeral can be read.
  expect(findingsOf(session).filling.text.match(/\d+/g)).toContain('42');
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
        holes.length > 0 ? `e with ${dataOf(session)[hole]} at ${hole}` : 'e',
      ]);
      const { partial, BC } = findingsOf(session);
      expect([partial.status, BC.status]).toEqual([holes.length > 1 ? 'unsettled' : 'holds', 'holds']);
    },
  ));

it('patches the frontier, but returns to e whenever that has moved', async () => {
  // Place 2 is slow, and place 5 never answers.
  const session = await runOf(ID, { preset: 'the frontier rests', stages: 12 });
  const frontiers = stepsOf(session, 'learn').map(({ frontier }) => frontier);
  expect([...new Set(frontiers.slice(2))]).toEqual([2, 5]);
  const expected = frontiers.map((x, n) =>
    x > n || x > frontiers[n - 1] ? 'e' : `e with ${dataOf(session)[x]} at ${x}`,
  );
  expect(namesOf(session)).toEqual(expected);
});

it('passes no guess of the BC learner when the holes never end', async () => {
  const session = await runOf(ID, { half: 'learner', domain: 'evens', stages: 200 });
  expect(valuesOf(session, outputsOf(session, 'bc').at(-1), 202, 5000).at(-1)).toBeNull();
  expect(recurringIn(namesOf(session))).toEqual(['e with 1 at 1']);
  const { BC, partial, confident } = findingsOf(session);
  expect([BC.status, partial.status, confident.status]).toEqual(['unsettled', 'unsettled', 'holds']);
  expect(BC.because).toBeDefined();
});

it('names no case while a large constant guess closes the holes, and is stuck once they have passed it', async () => {
  const opponent = 'def learner(data): return 40';
  const sessions = await Promise.all([30, 120].map((stages) => runOf(ID, { opponent, stages })));
  expect(sessions.map((session) => stepsOf(session, 'probe').at(-1).k)).toEqual([29, 40]);
  expect(sessions.map((session) => findingsOf(session).case.course)).toEqual(['early', 'stuck']);
});

it('cannot tell when the cap on zeros ends a run in which holes had kept closing', async () => {
  const opponent = 'def start(): return 0\ndef step(n, datum): return n + 1, (n + 9 if n < 600 else 0)';
  const session = await runOf(ID, { opponent, stages: 900 });
  expect([session.state, findingsOf(session).case.status]).toEqual(['ended', 'unknown']);
  expect(stepsOf(session, 'probe').at(-1)).toMatchObject({ k: 600, s: MOST_ZEROS });
});
