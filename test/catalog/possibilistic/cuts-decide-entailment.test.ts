import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingsOf, forAll, runOf, stagesAt, traceOf } from '../../support/runs';
import { clauses, learntIn, necessity, penalties, theories, theoryText } from '../../support/theories';

const ID = 'cuts-decide-entailment';

it('answers as the worlds do, and puts any theory together again', () =>
  forAll(
    fc.tuple(theories({ digits: 1 }), clauses({ digits: 1 })),
    async ([theory, query]) => {
      const session = await runOf(ID, { theory: theoryText(theory), query: theoryText([query]) });
      const told = traceOf(session).steps.join('\n');
      const value = necessity(theory, query);
      expect(told).toContain(`, t) = ${value / 1000}$`);
      expect(told).toContain(`so $t$ ${query.degree <= value ? 'entails' : 'does not entail'}`);
      expect(findingsOf(session)['by worlds'].status).toBe('exact');
      expect(penalties(learntIn(session))).toEqual(penalties(theory));
    },
    150,
  ));

it('lowers each degree to the next level that is given', () =>
  forAll(theories(), async (theory) => {
    const session = await runOf(ID, { theory: theoryText(theory), levels: '0,25; 0.5, 75% 1' });
    expect(penalties(learntIn(session))).toEqual(penalties(theory).map((degree) => degree - (degree % 250)));
  }));

it('shows a world that a missing level gets wrong', async () => {
  const { equivalence } = findingsOf(await runOf(ID, { preset: 'a level left out' }));
  expect(equivalence).toMatchObject({ status: 'refuted', text: expect.stringMatching(/0\.4.*0\.5/) });
});

it('states the valuation once, at the first cut that reaches the head', async () => {
  const session = await runOf(ID, {
    theory: 'a -> b : 0.9\nb -> c : 0.6\nc -> d : 0.3',
    query: 'a -> c : 0.5',
  });
  expect(stagesAt(session, 'value')).toEqual([stagesAt(session, 'lower')[1]]);
});

it.each([
  ['0.6', true],
  ['0.61', false],
])('still states the valuation at the end, for the degree %s', async (degree, entailed) => {
  const { query } = findingsOf(await runOf('cuts-decide-entailment', { query: `rain -> late : ${degree}` }));
  expect([query.status, query.text.match(/[\d.]+/)[0], !query.text.includes('not')]).toEqual([
    'exact',
    '0.6',
    entailed,
  ]);
});
