import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  costOf,
  familyLearner,
  LeastCostMind,
  placeOfBias,
} from '../../../src/catalog/measures/uniform-family-of-measures/learner';
import { bitStrings, finished, guessesOn, machineWith, measures } from '../../support/measures';
import { findingsOf, forAll, namesOf, runOf } from '../../support/runs';

const ID = 'uniform-family-of-measures';

it.each([
  ['rational coins', 10_000, /^coin 4\/5$/],
  ['Markov chains', 5000, /^markov 1\/3, 2\/3$/],
  ['a mixture', 1000, /^coin [12]\/3$/],
])('settles in "%s"', async (preset, stages, name) => {
  const late = new Set(namesOf(await runOf(ID, { preset, stages })).slice(stages / 2));
  expect([...late]).toEqual([expect.stringMatching(name)]);
});

it('rejects even its best guess outside the family', async () => {
  const session = await runOf(ID, { preset: 'outside the family', stages: 1000 });
  expect(findingsOf(session).randomness.status).toBe('unsettled');
});

it('outputs the first cheapest member, and leaves out none that could be cheaper', () =>
  forAll(fc.tuple(fc.array(measures, { maxLength: 3 }), bitStrings(10, 40)), ([shelf, tosses]) => {
    const mind = new LeastCostMind(machineWith(...shelf), 'coins');
    let least = 0;
    for (const bit of tosses.flatMap((toss) => [1, 1, 1, toss])) {
      const index = finished(mind.next(bit));
      const costs = mind.members.map(({ trial }, place) => place + trial.worst);
      expect(index).toBe(mind.members[costs.indexOf(Math.min(...costs))].index);
      expect(costOf(mind.best)).toBeLessThanOrEqual(costs.length);
      expect(costOf(mind.best)).toBeGreaterThanOrEqual(least);
      least = costOf(mind.best);
    }
  }));

it('drops a member that gives the sample no mass', () => {
  expect(guessesOn(familyLearner('coins'), machineWith('atom (1)*', 'fair'), [1, 1, 0, 1])).toEqual([
    0, 0, 1, 1,
  ]);
});

it('names a member that is not total', async () => {
  expect((await runOf(ID, { shelf: 'fair, up to 3' })).note).toMatch(/Member 0 \(which must be total\)/);
});

it.each([
  ['coin 0.7', '29'],
  ['coin 0.99', '3,042'],
])('says how far down the list %s is', async (target, place) => {
  const { EX } = findingsOf(await runOf(ID, { target, stages: 2000 }));
  expect(EX.status).toBe('unknown');
  expect(EX.because.match(/\d+(,\d+)?/)[0]).toBe(place);
});

it('finds the place of a coin as the list has it', () => {
  const mind = new LeastCostMind(machineWith(), 'coins');
  for (let n = 0; n < 120; n++) finished(mind.next(n % 2));
  const biases = mind.members.map(({ trial }) => trial.walk.odds.chance(1));
  expect(biases.length).toBeGreaterThan(60);
  expect(biases.map(placeOfBias)).toEqual([...biases.keys()]);
});

it('accepts one part of a mixture', async () => {
  expect(findingsOf(await runOf(ID, { preset: 'a mixture' })).EX.status).toBe('holds');
});
