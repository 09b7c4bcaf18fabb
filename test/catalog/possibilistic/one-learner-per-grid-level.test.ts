import { expect, it } from 'vitest';
import { findingsOf, forAll, runOf, stepsOf } from '../../support/runs';
import { learntIn, penalties, theories, theoryText } from '../../support/theories';

const ID = 'one-learner-per-grid-level';

it.each([1, 2])('learns any theory with short bodies, rounded down to %i digits', (digits) =>
  forAll(theories({ width: 2 }), async (theory) => {
    const session = await runOf(ID, { theory: theoryText(theory), digits: String(digits) });
    expect(penalties(learntIn(session))).toEqual(
      penalties(theory).map((degree) => degree - (degree % 10 ** (3 - digits))),
    );
  }),
);

it('finds the four cuts of its default', async () => {
  expect(stepsOf(await runOf(ID), 'union')).toMatchObject([{ copies: 10, different: 4, same: true }]);
});

it('foretells that a long body is outside the class, and shows the loss', async () => {
  const session = await runOf(ID, { theory: 'a & b & c -> d : 0.5' });
  const { entry, values } = session;
  expect(entry.predict(values)).not.toBe(entry.predict({ ...values, width: 3 }));
  expect(learntIn(session)).toEqual([]);
  expect(findingsOf(session).equivalence.status).toBe('refuted');
});

it('stops at its cap on bodies', async () => {
  expect((await runOf(ID, { theory: 'fifty atoms', width: '3' })).note).toMatch(/bodies.*2,000/);
});
