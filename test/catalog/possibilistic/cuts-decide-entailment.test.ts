import fc from 'fast-check';
import { expect, it } from 'vitest';
import { difference, possibility } from '../../../src/catalog/possibilistic/lib/distributions';
import { targetOf } from '../../../src/catalog/possibilistic/lib/target';
import { findingsOf, forAll, runOf, stagesAt, stepsOf } from '../../support/runs';
import {
  clauses,
  drained,
  learntIn,
  necessity,
  penalties,
  theories,
  theoryText,
} from '../../support/theories';

const ID = 'cuts-decide-entailment';

it('answers as the worlds do, and puts any theory together again', () =>
  forAll(
    fc.tuple(theories({ digits: 1 }), clauses({ digits: 1 })),
    async ([theory, query]) => {
      const session = await runOf(ID, { theory: theoryText(theory), query: theoryText([query]) });
      const value = necessity(theory, query);
      expect(stepsOf(session, 'value')).toMatchObject([{ value: value * 1e12 }]);
      expect(stepsOf(session, 'decide')[0].world === undefined).toBe(query.degree <= value);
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
  const session = await runOf(ID, { preset: 'a level left out' });
  const { layers, signature } = targetOf(session.values.theory);
  const { hypothesis: union } = stepsOf(session, 'label').at(-1);
  const { result: world } = drained(difference(layers, union, signature.all));
  expect([layers, union].map((theory) => possibility(theory, world))).toEqual([4e14, 5e14]);
  expect(findingsOf(session).equivalence.status).toBe('refuted');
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
  const session = await runOf(ID, { query: `rain -> late : ${degree}` });
  const [{ value, world }] = stepsOf(session, 'decide');
  expect([findingsOf(session).query.status, value, world === undefined]).toEqual(['exact', 6e14, entailed]);
});
