import fc from 'fast-check';
import { expect, it } from 'vitest';
import { incumbentAfter } from '../../../src/catalog/measures/lib/votes/coin-vote';
import { byWeightedVote } from '../../../src/catalog/measures/weighted-vote-with-hysteresis/learner';
import { OPPONENTS } from '../../../src/catalog/measures/weighted-vote-with-hysteresis/opponents';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { guessesOn, machineWith, numbersIn } from '../../support/measures';
import { findingsOf, forAll, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'weighted-vote-with-hysteresis';

/** The rounds, from 1, in which the index differs from the one before. */
const changes = (indices) => indices.flatMap((e, i) => (i > 0 && e !== indices[i - 1] ? [i + 1] : []));

it('changes the incumbent once, in round 79, while the lead changes 17 times', async () => {
  const session = await runOf(ID);
  expect(changes(outputsOf(session))).toEqual([79]);
  expect(changes(outputsOf(session, 'opponent'))).toHaveLength(17);
  expect(valuesOf(session, outputsOf(session).at(-1), 30).join('')).toBe('01'.repeat(15));
  expect(findingsOf(session).EX.status).toBe('holds');
});

it('holds still in a tie, and only because of the margin', async () => {
  const late = async (preset) => changes(outputsOf(await runOf(ID, { preset, stages: 100 })).slice(50));
  expect(await late('a tie')).toEqual([]);
  expect(await late('no margin')).toHaveLength(49);
});

it('is not fooled into a claim when V learns nothing', async () => {
  const session = await runOf(ID, { preset: 'not a learner' });
  expect(valuesOf(session, outputsOf(session).at(-1), 4)).toEqual([0, 0, 0, 0]);
  expect(findingsOf(session).EX).toMatchObject({ status: 'unsettled', because: expect.any(String) });
});

it('does not count the first incumbent as a change', async () => {
  const session = await runOf(ID, { opponent: 'def learner(data):\n    return 2', stages: 5 });
  expect(stepsOf(session, 'replace')).toMatchObject([{ stage: 0, winner: 2 }]);
  expect(numbersIn(findingsOf(session).changes.text)).toEqual([0, 0]);
});

it('replaces the incumbent iff the first heaviest has more than three times its weight', () =>
  forAll(fc.array(fc.array(fc.nat(7), { minLength: 3, maxLength: 3 }), { minLength: 10 }), (rounds) => {
    let incumbent = 0;
    for (const weights of rounds) {
      const next = incumbentAfter(incumbent, new Map(weights.map((weight, e) => [e, BigInt(weight)])));
      if (Math.max(...weights) > 3 * weights[incumbent]) incumbent = weights.indexOf(Math.max(...weights));
      expect(next).toBe(incumbent);
    }
  }));

it('is a learner of reals in its own right', () => {
  const machine = machineWith('coin 1/3', 'coin 2/5', 'coin 3/5', 'coin 2/3');
  const guesses = guessesOn(
    byWeightedVote(writtenLearner(OPPONENTS[0].source, 'V')),
    machine,
    Array(20).fill(1),
  );
  expect(machine.name(guesses.at(-1))).toBe('real of coin 2/3');
});

it('stops visibly where no states merge, or Z is no real', async () => {
  const unmerged = await runOf(ID, { opponent: 'majority of the whole string' });
  expect([unmerged.state, unmerged.run.stage]).toEqual(['limit', 11]);
  expect((await runOf(ID, { target: 'x' })).note).toMatch(/\b2\b/);
});
