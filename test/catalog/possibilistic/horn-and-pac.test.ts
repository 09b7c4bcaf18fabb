import { expect, it } from 'vitest';
import { sampleSize } from '../../../src/catalog/possibilistic/horn-and-pac/sampling';
import { ONE } from '../../../src/catalog/possibilistic/lib/degrees';
import { upTo } from '../../../src/core/numbers';
import { findingsOf, forAll, recordsOf, runOf, stepsOf } from '../../support/runs';
import { learntIn, necessity, theories, theoryText } from '../../support/theories';

const ID = 'horn-and-pac';

const errorOf = (session) => recordsOf(session, 'errors').findLast(({ curve }) => curve === 'error').y / 100;

it('draws enough that the risks of all tests add up to less than δ', () => {
  for (const [epsilon, delta] of [
    [0.1, 0.05],
    [0.001, 0.5],
    [0.5, 0.001],
  ])
    expect(
      upTo(200).reduce((risk, i) => risk + (1 - epsilon) ** sampleSize(i + 1, epsilon, delta), 0),
    ).toBeLessThan(delta);
});

it('reports the error that counting all examples gives', () =>
  forAll(theories({ atoms: 3 }), async (some) => {
    const theory = [...some, { body: 3, head: 2, degree: 125 }];
    const session = await runOf(ID, { theory: theoryText(theory), epsilon: '0.4', delta: '0.5', width: '3' });
    const examples = upTo(8).flatMap((body) =>
      [-1, 0, 1, 2].filter((head) => head < 0 || !(body & (1 << head))).map((head) => ({ body, head })),
    );
    const gaps = examples.map((clause) =>
      Math.abs(necessity(theory, clause) - necessity(learntIn(session), clause)),
    );
    expect(errorOf(session)).toBeCloseTo(gaps.reduce((a, b) => a + b) / 1000 / examples.length, 10);
  }));

it('misses ε on fewer than a share δ of the seeds', async () => {
  const sessions = await Promise.all(
    upTo(60).map((seed) =>
      runOf(ID, { theory: 'wet roads', epsilon: '0.03', delta: '0.1', seed: String(seed) }),
    ),
  );
  expect(sessions.filter((session) => errorOf(session) > 0.03).length).toBeLessThan(6);
});

it.each([
  ['nearly right', { within: true, flawless: false, same: false }],
  ['a strict test', { within: true, flawless: true, same: true }],
  ['bad luck', { within: false, flawless: false, same: false }],
])('ends "%s" as described', async (preset, outcome) => {
  const session = await runOf(ID, { preset });
  const [{ mistakes, examples, same }] = stepsOf(session, 'accept');
  const within = mistakes / examples <= session.values.epsilon / ONE;
  expect({ within, flawless: mistakes === 0, same }).toEqual(outcome);
  expect(errorOf(session)).toBeCloseTo(mistakes / examples, 10);
  expect(findingsOf(session).error.status).toBe('exact');
});

it('accepts only after a full test, and is back at its first error after a fresh start', async () => {
  const session = await runOf(ID, { preset: 'a strict test' });
  const errors = recordsOf(session, 'errors').flatMap(({ curve, y }) => (curve === 'error' ? [y] : []));
  const { rows } = session.run.charts[1].view(session.look());
  expect(rows.at(-1).value).toBe(sampleSize(errors.length, 0.001, 0.05));
  expect(errors.filter((error, i) => error > errors[i - 1])).toEqual([errors[0]]);
});

it.each([
  ['a & b & c -> d : 0.8', true],
  ['a : 0.0004', true],
  ['a : 0.8', false],
])('says whether %s is beyond the examples', async (theory, beyond) => {
  const session = await runOf(ID, { theory, epsilon: '0.001' });
  expect(findingsOf(session)['beyond the examples']?.status).toBe(beyond ? 'exact' : undefined);
  expect(learntIn(session)).toHaveLength(beyond ? 0 : 1);
});
