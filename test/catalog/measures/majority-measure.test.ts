import fc from 'fast-check';
import { expect, it } from 'vitest';
import { byMajority, majority } from '../../../src/catalog/measures/majority-measure/learner';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { bitStrings, finished, guessesOn, machineWith, massOf } from '../../support/measures';
import { findingsOf, forAll, outputsOf, runOf, valuesOf } from '../../support/runs';

const ID = 'majority-measure';
const SHELF = ['coin 1/3', 'markov 1/3, 1/3, slow 300', 'fair', 'fair, up to 1', 'coin 2/3'];

it('gives a string the mass that more than half the weight gives it, and otherwise none', () =>
  forAll(
    fc.tuple(fc.array(fc.nat(4), { minLength: 5, maxLength: 5 }), bitStrings(1, 3)),
    ([weights, bits]) => {
      const machine = machineWith(...SHELF);
      const whole = weights.reduce((a, b) => a + b);
      const masses = SHELF.map((_, e) => massOf(machine, e, bits));
      const support = (mass) =>
        weights.reduce((sum, weight, e) => sum + (masses[e]?.equals(mass) ? weight : 0), 0);
      const e = machine.claim(
        majority(
          1,
          weights.map((weight, i) => [i, BigInt(weight)]),
          BigInt(whole),
          false,
        ),
      );
      expect(massOf(machine, e, bits)).toEqual(masses.find((mass) => mass && 2 * support(mass) > whole));
    },
    150,
  ));

it.each([0, 1])('outputs ever new indices of the real of all %i', async (bit) => {
  const session = await runOf(ID, { target: `(${bit})*` });
  const late = outputsOf(session).slice(40);
  expect(new Set(late).size).toBe(40);
  for (const e of late) expect(valuesOf(session, e, 8)).toEqual(Array(8).fill(bit));
  expect(findingsOf(session).BC.status).toBe('holds');
});

it.each(['as printed', 'no majority'])('outputs nowhere defined programs in "%s"', async (preset) => {
  const session = await runOf(ID, { preset });
  for (const e of outputsOf(session).slice(-10)) expect(valuesOf(session, e, 2)).toEqual([null, null]);
});

it('succeeds with the repair on the voter that defeats the printed count', async () => {
  const session = await runOf(ID, { preset: 'as printed', rule: 'repaired' });
  expect(findingsOf(session).BC.status).toBe('holds');
  for (const e of outputsOf(session).slice(-10)) expect(valuesOf(session, e, 8)).toEqual(Array(8).fill(0));
});

it('is a learner of reals in its own right', () => {
  const machine = machineWith(...SHELF);
  const voter = writtenLearner('def learner(data):\n    return pad(4, sum(data))', 'V');
  const e = guessesOn(byMajority(voter), machine, [1, 1, 1]).at(-1);
  expect(finished(machine.phi(e, 9, 1e6))).toBe(1);
});

it('is not sure of a majority whose voters all stop late', async () => {
  const shelf = 'coin 1/3, up to 100\ncoin 1/3, up to 101\ncoin 1/3, up to 102';
  const session = await runOf(ID, { preset: 'no majority', shelf, stages: 12 });
  expect(findingsOf(session).BC.status).toBe('unknown');
});
