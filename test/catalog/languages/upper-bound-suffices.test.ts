import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromUpperBound } from '../../../src/catalog/languages/upper-bound-suffices/learner';
import { pair, upTo } from '../../../src/core/numbers';
import { dataOf, forAll, namesOf, outputsOf, recurringIn, runOf, stepsOf } from '../../support/runs';
import { replayOf, scripted, setNotation, smallSets, textFor } from '../../support/set-learners';

const ID = 'upper-bound-suffices';
const shelves = fc.array(smallSets, { minLength: 5, maxLength: 5 });

/** The rule on whole sets. Ten steps list all of a shelf set, so its stage plays no part. */
function literally(shelf, data, bounds) {
  const agreement = (k, s) => {
    const x = upTo(s).find((y) => shelf[k].includes(y) !== data.slice(0, s).includes(y));
    return x ?? s;
  };
  const rounds = [];
  return bounds.map((d, stage) => {
    const earlier = rounds.filter((round) => round.d === d);
    const rose = (k) => agreement(k, stage + 1) > Math.max(0, ...earlier.map(({ s }) => agreement(k, s)));
    const k = upTo(d + 1).find(rose) ?? d + 1;
    rounds.push({ d, k, s: stage + 1 });
    return `copy ${pair(d, earlier.filter((round) => round.k < k).length)} of s${k}`;
  });
}

const notation = (shelf) => shelf.map((set, k) => `s${k} = ${setNotation(set)}`).join('\n');

it('agrees with the literal rule', () =>
  forAll(fc.tuple(shelves, smallSets, fc.array(fc.nat(3), { minLength: 1 })), async ([shelf, set, cycle]) => {
    const session = await runOf(ID, {
      shelf: notation(shelf),
      text: textFor(set),
      opponent: scripted([], cycle),
      stages: 30,
    });
    expect(namesOf(session)).toEqual(literally(shelf, dataOf(session), outputsOf(session, 'opponent')));
  }));

it('keeps just the least correct index up to the bound, or else the next after the bound', () =>
  forAll(fc.tuple(shelves, fc.nat(4), fc.nat(3), fc.array(fc.nat(9))), async ([shelf, e, d, opening]) => {
    const session = await runOf(ID, {
      shelf: notation(shelf),
      text: textFor(shelf[e]),
      opponent: scripted(opening, [d]),
      stages: 80,
    });
    const k = Math.min(
      d + 1,
      shelf.findIndex((set) => String(set) === String(shelf[e])),
    );
    expect(recurringIn(namesOf(session))).toEqual([expect.stringContaining(` of s${k}`)]);
  }));

it.each([
  ['two correct indices', ' of slow evens'],
  ['passing bounds', ' of slow evens'],
  ['as printed', '∅'],
])('has one recurring output in "%s"', async (preset, name) => {
  expect(recurringIn(namesOf(await runOf(ID, { preset, stages: 400 })))).toEqual([
    expect.stringContaining(name),
  ]);
});

it('lets the printed rule succeed once the agreement rests between its advances', async () => {
  const session = await runOf(ID, { preset: 'as printed', text: 'twice' });
  expect(recurringIn(namesOf(session))).toEqual(['copy 4 of ℕ']);
});

it('owes nothing under the rule of the thesis while W₀ lists just the numbers below the stage', async () => {
  const session = await runOf(ID, { preset: 'to the letter', stages: 40 });
  expect(stepsOf(session, 'printed')).toMatchObject(upTo(40).map((best) => ({ best, owed: 0 })));
});

it('lets the rule of the thesis succeed once W₀ and the data are equal', async () => {
  const values = { preset: 'to the letter', shelf: 'goal = {0..4}', target: '{0..4}', stages: 60 };
  expect(recurringIn(namesOf(await runOf(ID, values)))).toEqual([expect.stringContaining('goal')]);
});

it('admits an index far below a huge bound', async () => {
  const shelf = `${'{1}\n'.repeat(60)}goal = evens`;
  const session = await runOf(ID, { shelf, opponent: scripted([], [1e6]), stages: 200 });
  expect(recurringIn(namesOf(session))).toEqual([expect.stringContaining(' of goal')]);
});

it('is the same as a function on learners', async () => {
  const session = await runOf(ID, { stages: 60 });
  expect(replayOf(session, fromUpperBound(session.values.opponent)).outputs).toEqual(outputsOf(session));
});
