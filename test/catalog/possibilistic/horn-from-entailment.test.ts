import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ONE } from '../../../src/catalog/possibilistic/lib/degrees';
import { certain, isSubset, pairsOf } from '../../../src/catalog/possibilistic/lib/horn';
import { hornBound, HornLearner } from '../../../src/catalog/possibilistic/lib/learners/horn-learner';
import { TruthfulTeacher } from '../../../src/catalog/possibilistic/lib/teachers';
import { findingsOf, forAll, recordsOf, runOf } from '../../support/runs';
import {
  allHornTheories,
  certainly,
  drained,
  learntIn,
  MANNERS,
  penalties,
  plainly,
  queriesIn,
  targetFrom,
  theories,
  theoryText,
} from '../../support/theories';

const ID = 'horn-from-entailment';
const ALL = [0, 1, 2, 3, 4].map(allHornTheories);

/** `check` sees the list before each equivalence query. */
function learn(theory, manner, check = () => {}) {
  const target = targetFrom(theoryText(theory));
  const teacher = new TruthfulTeacher(target, manner, theory.length);
  const learner = new HornLearner((clause) => teacher.membership(clause, ONE), target.signature);
  for (let left = hornBound(target.signature.names.length, theory.length).equivalence - 1; left > 0; left--) {
    const example = teacher.equivalence(certain(learner.clauses));
    if (!example) break;
    drained(learner.feed(example));
    check(target, learner.clauses);
  }
  return plainly(target.signature, pairsOf(certain(learner.clauses)));
}

it('enumerates as many Horn theories as OEIS A102897 and A102896 count', () => {
  expect(ALL.map((all) => new Set(all.map((theory) => String(penalties(theory, 4)))).size)).toEqual([
    2, 4, 14, 122, 4960,
  ]);
  expect(ALL.map((all, n) => all.filter((theory) => penalties(theory, n).at(-1) === 0).length)).toEqual([
    1, 2, 7, 61, 2480,
  ]);
});

it.each(MANNERS)(
  'learns every Horn theory on up to four atoms within its bound, from the %s teacher',
  (manner) => {
    const missed = ALL.flat().filter(
      (theory) => String(penalties(learn(theory, manner), 4)) !== String(penalties(theory, 4)),
    );
    expect(missed.map(theoryText)).toEqual([]);
  },
);

it('never lists two bodies that break one clause of the target', () =>
  forAll(
    theories({ atoms: 6, width: 3 }),
    (theory) => {
      learn(certainly(theory), 'awkward', ({ pairs }, list) => {
        for (const { body, heads } of pairs)
          expect(
            list.filter((row) => isSubset(body, row.body) && !isSubset(heads, row.body)).length,
          ).toBeLessThan(2);
      });
    },
    200,
  ));

it('ignores degrees, and stays within both bounds', () =>
  forAll(fc.tuple(theories(), fc.constantFrom(...MANNERS)), async ([theory, teacher]) => {
    const session = await runOf(ID, { theory: theoryText(theory), teacher });
    expect(penalties(learntIn(session))).toEqual(penalties(certainly(theory)));
    expect(findingsOf(session).queries.status).toBe('exact');
  }));

it('ends at the Guigues–Duquenne basis of a small example', async () => {
  const session = await runOf(ID, { preset: 'two clauses' });
  expect(recordsOf(session, 'theory').map(({ clause }) => clause)).toEqual([
    'a ∧ c → d',
    'a ∧ b → c',
    'a ∧ b → d',
  ]);
  expect(queriesIn(session)).toEqual({ equivalence: 3, membership: 10 });
});
