import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  costOf,
  familyLearner,
  learner,
  placeOfBias,
} from '../../../src/catalog/measures/uniform-family-of-measures/learner';
import { bitStrings, guessesOn, listenTo, machineWith, measures, numbersIn } from '../../support/measures';
import { dataOf, findingsOf, forAll, namesOf, runOf, stepsOf } from '../../support/runs';

const ID = 'uniform-family-of-measures';

const amongCoins = (given) => learner(given, 'coins');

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
  expect(stepsOf(session, 'output').at(-1).worst).toBeGreaterThan(20);
});

it('outputs the first cheapest member, and leaves out none that could be cheaper', () =>
  forAll(fc.tuple(fc.array(measures, { maxLength: 3 }), bitStrings(10, 40)), ([shelf, tosses]) => {
    const bits = tosses.flatMap((toss) => [1, 1, 1, toss]);
    let least = 0;
    let cheapest;
    listenTo(amongCoins, machineWith(...shelf), bits, {
      costs({ members, best }) {
        const costs = members.map(({ tested }, place) => place + tested.worst);
        cheapest = members[costs.indexOf(Math.min(...costs))];
        expect(costOf(best)).toBeLessThanOrEqual(costs.length);
        expect(costOf(best)).toBeGreaterThanOrEqual(least);
        least = costOf(best);
      },
      conjecture: ({ index }) => expect(index).toBe(cheapest.index),
    });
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
  ['coin 0.7', 29],
  ['coin 0.99', 3042],
])('says how far down the list %s is', async (target, place) => {
  const { EX } = findingsOf(await runOf(ID, { target, stages: 2000 }));
  expect(EX.status).toBe('unknown');
  expect(numbersIn(EX.because)[0]).toBe(place);
});

it('finds the place of a coin as the list has it', () => {
  let biases;
  listenTo(amongCoins, machineWith(), Array.from('01'.repeat(60), Number), {
    costs({ members }) {
      biases = members.map(({ tested }) => tested.walk.odds.chance(1));
    },
  });
  expect(biases.length).toBeGreaterThan(60);
  expect(biases.map(placeOfBias)).toEqual([...biases.keys()]);
});

it('accepts one part of a mixture', async () => {
  const session = await runOf(ID, { preset: 'a mixture' });
  const ones = dataOf(session).filter(Boolean).length;
  expect(namesOf(session).at(-1)).toBe(ones > 500 ? 'coin 2/3' : 'coin 1/3');
  expect(findingsOf(session).EX.status).toBe('holds');
});
