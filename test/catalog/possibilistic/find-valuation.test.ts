import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gridStep } from '../../../src/catalog/possibilistic/lib/degrees';
import { bisection, mostHalvings } from '../../../src/catalog/possibilistic/lib/learners/bisection';
import { upTo } from '../../../src/core/numbers';
import { findingsOf, forAll, runOf, stagesAt, stepsOf } from '../../support/runs';
import { clauses, clauseText, drained, necessity, theories, theoryText } from '../../support/theories';

it.each([
  [1, 4],
  [2, 7],
  [3, 10],
])('rounds every degree down to %i digits, in at worst exactly %i queries', (digits, worst) => {
  const searches = upTo(1001).map((thousandths) => {
    const teacher = { membership: ({ heads }, degree) => (degree <= thousandths * gridStep(3) ? heads : 0n) };
    return drained(bisection(teacher, { body: 0n, heads: 2n }, digits));
  });
  expect(searches.map(({ result }) => result / gridStep(digits))).toEqual(
    upTo(1001).map((n) => Math.floor(n / 10 ** (3 - digits))),
  );
  expect(Math.max(...searches.map(({ steps }) => steps.filter(({ name }) => name === 'ask').length))).toBe(
    worst,
  );
  expect(mostHalvings(digits)).toBe(worst);
});

it('finds the necessity of any clause', () =>
  forAll(
    fc.tuple(theories(), clauses()),
    async ([theory, clause]) => {
      const session = await runOf('find-valuation', {
        theory: theoryText(theory),
        clause: clauseText(clause),
        digits: '3',
      });
      expect(stepsOf(session, 'result')).toMatchObject([{ value: necessity(theory, clause) * gridStep(3) }]);
      expect(findingsOf(session).valuation.status).toBe('exact');
    },
    60,
  ));

it('is exact with twelve digits', async () => {
  const session = await runOf('find-valuation', { theory: 'a : 0.999999999997', clause: 'a', digits: '12' });
  expect(stepsOf(session, 'result')).toMatchObject([{ value: 999_999_999_997 * gridStep(12) }]);
});

it('tells each question and then its answer', async () => {
  // For 0.3 the questions are 0.5, 0.2, 0.3 and 0.4.
  const session = await runOf('find-valuation', { theory: 'a : 0.3', clause: 'a', digits: '1' });
  expect(['ask', 'yes', 'no'].map((key) => stagesAt(session, key))).toEqual([
    [0, 1, 2, 3],
    [1, 2],
    [0, 3],
  ]);
});
