import fc from 'fast-check';
import { expect, it } from 'vitest';
import { adversary } from '../../../src/catalog/possibilistic/membership-alone-fails/adversary';
import {
  longDecimal,
  UNIT,
  written,
} from '../../../src/catalog/possibilistic/membership-alone-fails/long-decimals';
import { findingsOf, forAll, runOf, stepsOf } from '../../support/runs';
import { drained } from '../../support/theories';

const ID = 'membership-alone-fails';

it('always has a second degree that fits every answer', () =>
  forAll(
    fc.tuple(
      fc.integer({ min: 1, max: 99 }),
      fc.array(fc.tuple(fc.integer({ min: -2, max: 3 }), fc.integer({ min: 2, max: 200 }))),
    ),
    ([percent, offsets]) => {
      const low = longDecimal(BigInt(percent), 2);
      const queries = offsets.map(([n, digits]) => low + longDecimal(BigInt(n), digits));
      function* scripted(_, { length }) {
        return length < queries.length ? { stop: false, degree: queries[length] } : undefined;
      }
      const { steps } = drained(adversary({}, scripted, low));
      const answers = steps.filter(({ name }) => name === 'answer').map(({ held }) => held);
      const { twin } = steps.at(-1);
      expect(twin > low && twin < UNIT).toBe(true);
      for (const target of [low, twin]) expect(queries.map((degree) => degree <= target)).toEqual(answers);
    },
    100,
  ));

it.each([
  ['right, and still beaten', '0.5', '0.501'],
  ['stops too soon', '0.37', '0.375'],
  ['five zeros', '0.5', '0.5000001'],
])('beats "%s", whose output %s misses %s', async (preset, ...degrees) => {
  const session = await runOf(ID, { preset });
  const [{ output, missed }] = stepsOf(session, 'stop');
  expect([output, missed].map(written)).toEqual(degrees);
  for (const { degree, held } of stepsOf(session, 'answer')) expect(held).toBe(degree <= missed);
  expect(findingsOf(session).case.status).toBe('refuted');
});

it('leaves the case open while the learner goes on asking', async () => {
  const session = await runOf(ID, { preset: 'never sure' });
  expect(stepsOf(session, 'stop')).toEqual([]);
  expect(findingsOf(session).case.status).toBe('provisional');
});

it('stops at its cap on digits', async () => {
  expect((await runOf(ID, { preset: 'never sure', stages: 1000 })).note).toMatch(/200 digits/);
});

it.each([
  ['return 3', /returned 3/],
  ['return False, 11, 1', /outside \(0, 1]/],
  ['return answers[0]', /after 0 answers: line 2/],
])('reports a learner that does %j', async (body, message) => {
  const session = await runOf(ID, { opponent: `def learner(answers):\n    ${body}` });
  expect(session.state).toBe('failed');
  expect(session.note).toMatch(message);
});
