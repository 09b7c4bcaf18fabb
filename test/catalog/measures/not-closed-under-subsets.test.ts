import fc from 'fast-check';
import { expect, it } from 'vitest';
import { atomLearner, stem } from '../../../src/catalog/measures/not-closed-under-subsets/atoms';
import { guessesOn, machineWith, massOf, numbersIn } from '../../support/measures';
import { findingsOf, forAll, runOf, stepsOf } from '../../support/runs';

const ID = 'not-closed-under-subsets';

it('learns the large class: its guess puts all mass on the real', () =>
  forAll(fc.nat(30), (j) => {
    const [machine, real] = [machineWith(), [...stem(j), 0, 0, 0]];
    const guesses = guessesOn(atomLearner, machine, real).slice(j);
    expect(new Set(guesses).size).toBe(1);
    expect(massOf(machine, guesses[0], real).valueOf()).toBe(1);
  }));

/** What the last guess on each real says of A. */
const readOff = (session) =>
  stepsOf(session, 'read')
    .slice(-5)
    .map(({ says }) => says);

it.each([
  ['the same learner fails', 'unsettled', [false, false, false, false, false]],
  ['a learner reveals A', 'holds', [true, false, true, false, true]],
  ['another set', 'unsettled', [true, false, true, false, true]],
])('reads A off the guesses in "%s"', async (preset, status, says) => {
  const session = await runOf(ID, { preset });
  expect(readOff(session)).toEqual(says);
  const finding = findingsOf(session)['N on C'];
  expect(finding.status).toBe(status);
  const wrong = [...says.keys()].filter((i) => says[i] !== session.values.set.has(i));
  if (wrong.length > 0) expect(numbersIn(finding.text)).toEqual(wrong);
});

it('recovers any set from a learner for its subclass, through padding', () =>
  forAll(
    fc.subarray([0, 1, 2, 3, 4]),
    async (members) => {
      const opponent = `def learner(data):\n    i = data.index(1) // 2\n    return pad(3 * i + 2 * (i in [${members}]), len(data))`;
      const status = async (set) =>
        findingsOf(await runOf(ID, { opponent, set: `{${set}}` }))['N on C'].status;
      expect(readOff(await runOf(ID, { opponent }))).toEqual([0, 1, 2, 3, 4].map((i) => members.includes(i)));
      expect(await status(members)).toBe('holds');
      expect(await status(members.includes(3) ? members.filter((i) => i !== 3) : [...members, 3])).toBe(
        'unsettled',
      );
    },
    10,
  ));

it('reads nothing off a guess that gives the real neither mass', async () => {
  const session = await runOf(ID, { set: '{}', opponent: 'def learner(data):\n    return 1' });
  expect(readOff(session)).toEqual(Array(5).fill(undefined));
  expect(findingsOf(session)['N on C'].status).toBe('unsettled');
});
