import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromUpperBound } from '../../../src/catalog/languages/upper-bound-suffices/learner';
import { toUpperBound } from '../../../src/catalog/languages/vac-to-confident/learner';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { upTo } from '../../../src/core/numbers';
import { dataOf, findingsOf, forAll, membersOf, outputsOf, recurringIn, runOf } from '../../support/runs';
import {
  conjecturesOn,
  replayOf,
  scripted,
  setNotation,
  smallSets,
  textFor,
} from '../../support/set-learners';

const ID = 'vac-to-confident';

it('outputs 0 at each rise of the maximum, and otherwise the maximum', () => {
  const learner = toUpperBound(writtenLearner(scripted([2, 1, 5, 5], [1, 2]), 'M'));
  expect(conjecturesOn(learner, Array(7).fill(-1)).outputs).toEqual([0, 2, 0, 5, 5, 5, 5]);
});

it('learns whatever a learner learns with finitely many indices', () =>
  forAll(fc.tuple(smallSets, smallSets, fc.array(fc.nat(3))), async ([set, wrong, opening]) => {
    const session = await runOf(ID, {
      shelf: [wrong, set, set, wrong].map(setNotation).join('\n'),
      text: textFor(set),
      opponent: scripted(opening, [1, 2]),
      stages: 80,
    });
    expect(recurringIn(outputsOf(session)).map((e) => membersOf(session, e))).toEqual([set]);
  }));

it.each([
  ['vacillating', 'holds'],
  ['a finite set', 'holds'],
  ['no maximum', 'unsettled'],
])('bears out the prediction for "%s"', async (preset, status) => {
  const session = await runOf(ID, { preset, stages: 600 });
  const content = String(upTo(20).filter((x) => dataOf(session).includes(x)));
  const isRight = (e) => String(membersOf(session, e)) === content;
  expect(recurringIn(outputsOf(session)).map(isRight)).toEqual([status === 'holds']);
  expect(findingsOf(session)).toMatchObject({ 'M: Vac': { status }, 'M′: partial': { status } });
});

it('is the same as Theorem 17 applied to its bounds', async () => {
  const session = await runOf(ID, { stages: 60 });
  expect(replayOf(session, fromUpperBound(toUpperBound(session.values.opponent))).outputs).toEqual(
    outputsOf(session),
  );
});
