import { expect, it } from 'vitest';
import { climb } from '../../../src/catalog/possibilistic/lib/learners/climbing-learner';
import { pairsOf } from '../../../src/catalog/possibilistic/lib/horn';
import { TruthfulTeacher } from '../../../src/catalog/possibilistic/lib/teachers';
import { Seeded } from '../../../src/core/texts/random';
import { findingsOf, forAll, runOf } from '../../support/runs';
import {
  allHornTheories,
  drained,
  learntIn,
  penalties,
  plainly,
  targetFrom,
  theories,
  theoryText,
} from '../../support/theories';

const ID = 'climb-the-levels';

it('learns every Horn theory on four atoms under seeded degrees, with one layer for each degree that matters', () => {
  const random = new Seeded(13);
  const missed = allHornTheories(4).filter((clauses) => {
    const theory = clauses.map((clause) => ({ ...clause, degree: 250 * (1 + random.below(4)) }));
    const target = targetFrom(theoryText(theory));
    const { result } = drained(climb(new TruthfulTeacher(target), target.signature, 2, 4));
    const wanted = penalties(theory, 4);
    const found = penalties(plainly(target.signature, pairsOf(result)), 4);
    return String(found) !== String(wanted) || result.length !== new Set(wanted.filter(Boolean)).size;
  });
  expect(missed.map(theoryText)).toEqual([]);
});

it('gives what one learner for each grid point gives, on or off the grid', () =>
  forAll(theories({ width: 3 }), async (theory) => {
    const values = { theory: theoryText(theory), digits: '1' };
    const [fast, slow] = await Promise.all([ID, 'one-learner-per-grid-level'].map((id) => runOf(id, values)));
    expect(penalties(learntIn(fast))).toEqual(penalties(learntIn(slow)));
  }));

it('records a weak clause too high if it takes the greatest valuation', async () => {
  const session = await runOf(ID, { preset: 'the greatest' });
  expect(learntIn(session)).toContainEqual({ body: 0, head: 0, degree: 800 });
  expect(findingsOf(session).equivalence.status).toBe('refuted');
});
