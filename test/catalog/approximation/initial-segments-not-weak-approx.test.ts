import { expect, it } from 'vitest';
import { erraticLearners, guessesOf } from '../../support/approximation';
import { dataOf, findingsOf, forAll, runOf } from '../../support/runs';

const ID = 'initial-segments-not-weak-approx';

it('climbs just when the guess omits the next number', () =>
  forAll(erraticLearners, async (opponent) => {
    const session = await runOf(ID, { opponent, stages: 40 });
    const text = [0];
    for (const guess of guessesOf(session).slice(0, -1))
      text.push(text.at(-1) + Number(!guess.has(text.at(-1) + 1)));
    expect(dataOf(session)).toEqual(text);
  }));

it('has m omitted last at stage m − 1 by the learner that guesses the data', async () => {
  const guesses = guessesOf(await runOf(ID, { preset: 'just the data', stages: 20 }));
  for (let m = 1; m < 20; m++) expect(guesses.findLastIndex((guess) => !guess.has(m))).toBe(m - 1);
});

it.each([
  ['it climbs', 99, 'holds'],
  ['it stalls', 5, 'unsettled'],
  ['just the data', 299, 'holds'],
])('bears out the prediction for "%s"', async (preset, height, finitely) => {
  const session = await runOf(ID, { preset, stages: 300 });
  expect(dataOf(session).at(-1)).toBe(height);
  expect(findingsOf(session)).toMatchObject({
    'M: FinApprox': { status: finitely },
    'M: WeakApprox': { status: 'unsettled' },
  });
});

it('judges a stalled learner against the segment shown', async () => {
  const session = await runOf(ID, { preset: 'it stalls' });
  expect(new Set(dataOf(session))).toEqual(new Set([0, 1, 2, 3, 4, 5]));
  // The last guess is ℕ, so it is wrong only for the segment.
  expect(guessesOf(session).at(-1)).toMatchObject({ isCofinite: true, exceptions: [] });
  expect(findingsOf(session)['M: FinApprox'].status).toBe('unsettled');
});
