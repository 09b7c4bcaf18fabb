import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pairsOf } from '../../../src/catalog/possibilistic/lib/horn';
import { findingsOf, forAll, recordsOf, runOf, stepsOf } from '../../support/runs';
import {
  certainly,
  learntIn,
  MANNERS,
  necessity,
  penalties,
  plainly,
  theories,
  theoryText,
} from '../../support/theories';

const ID = 'possibilistic-to-classical';

it.each(['the pool', 'the climb', 'the collector', 'the optimist'])(
  'makes a classical learner of %s, query for query',
  (opponent) =>
    forAll(
      fc.tuple(theories({ atoms: 4, width: 2 }), fc.constantFrom(...MANNERS)),
      async ([theory, teacher]) => {
        const session = await runOf(ID, { theory: theoryText(theory), opponent, teacher });
        expect(penalties(learntIn(session))).toEqual(penalties(certainly(theory)));
        const [inner, outer] = ['simulated', 'queries'].map((key) =>
          recordsOf(session, key).map(({ speaker }) => speaker),
        );
        expect(inner).toEqual(outer);
      },
    ),
);

it.each([
  ['a negative example', 0.5, 'holds'],
  ['always degree 1', 1, 'refuted'],
])('in "%s", hands a negative counterexample back at the degree %d', async (preset, degree, status) => {
  const session = await runOf(ID, { preset });
  const [{ signature, hypothesis, pair }] = stepsOf(session, 'negative');
  const [example] = plainly(signature, [pair]);
  expect(example.degree).toBe(1000 * degree);
  expect(necessity(plainly(signature, pairsOf(hypothesis)), example)).toBe(500);
  expect(findingsOf(session).simulation.status).toBe(status);
});

it('passes on the membership queries of a written learner', async () => {
  const opponent =
    'def learner(n, answers):\n    return [([1], 2, 30)] if answers == [True] else ([1], 2, 30)';
  const session = await runOf(ID, { theory: 'a -> b', opponent });
  expect(recordsOf(session, 'simulated')[0]).toMatchObject({ says: '(a → b, 0.3)', reply: 'yes' });
  expect(learntIn(session)).toEqual([{ body: 1, head: 1, degree: 1000 }]);
  expect(findingsOf(session).equivalence.status).toBe('exact');
});

it.each(['7', '([9], 1, 50)', '[([1], 2, 0)]', '()'])('reports the query %s', async (query) => {
  const session = await runOf(ID, { opponent: `def learner(n, answers):\n    return ${query}` });
  expect(session.state).toBe('failed');
  expect(session.note).toContain('after 0 answers gave');
});
