import fc from 'fast-check';
import { expect, it } from 'vitest';
import { superscript } from '../../../src/core/notation';
import { upTo } from '../../../src/core/numbers';
import { erraticLearners, guessesOf, unshownBelow } from '../../support/approximation';
import { dataOf, findingsOf, forAll, recordsOf, runOf, stagesAt } from '../../support/runs';

const ID = 'cofinite-not-bounded-anomalies';

it('makes every guess of a round too wrong for one of the two targets', () =>
  forAll(fc.tuple(erraticLearners, fc.nat(3)), async ([opponent, k]) => {
    const session = await runOf(ID, { opponent, k: String(k), stages: 50 });
    const [data, guesses] = [dataOf(session), guessesOf(session)];
    const starts = stagesAt(session, 'withhold');
    expect(new Set(data).size).toBe(data.length);
    // Each round starts on a text without gaps, so endless rounds list all of ℕ.
    for (const n of starts) expect(data.slice(0, n).toSorted((a, b) => a - b)).toEqual(upTo(n));
    const withheldAt = (n) => upTo(2 * k + 1).map((i) => starts.findLast((start) => start <= n) + i);
    for (const n of stagesAt(session, 'caught')) expect(guesses[n].exceptions.length).toBeGreaterThan(k);
    for (const n of stagesAt(session, 'wait'))
      expect(
        withheldAt(n).filter((x) => guesses[n].has(x) && !data.slice(0, n + 1).includes(x)).length,
      ).toBeGreaterThan(k);
  }));

it.each([
  ['caught every round', 'rising', []],
  ['a learner that hedges', 'stuck', [0, 1, 2, 3, 4]],
  ['caught, then stuck', 'stuck', [12, 13, 14]],
])('bears out the prediction for "%s"', async (preset, course, missing) => {
  const session = await runOf(ID, { preset, stages: 300 });
  const findings = findingsOf(session);
  expect(findings.case.course).toBe(course);
  expect(unshownBelow(session, 250)).toEqual(missing);
  expect(findings[`M: BC${superscript(session.values.k)}`].status).toBe('unsettled');
});

it('plots the errors of each guess on F, against ℕ and against ℕ − F', async () => {
  const session = await runOf(ID, { stages: 4 });
  const counts = (name) =>
    recordsOf(session, 'curves').flatMap(({ curve, y }) => (curve === name ? [y] : []));
  expect(counts('on ℕ')).toEqual([0, 1, 2, 3]);
  expect(counts('on ℕ − F')).toEqual([5, 4, 3, 2]);
});
