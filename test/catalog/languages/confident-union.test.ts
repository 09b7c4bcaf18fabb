import fc from 'fast-check';
import { expect, it } from 'vitest';
import { byUpperBound, united } from '../../../src/catalog/languages/confident-union/learner';
import { learner as gold } from '../../../src/catalog/languages/gold-confident/learner';
import { fromUpperBound } from '../../../src/catalog/languages/upper-bound-suffices/learner';
import { toUpperBound } from '../../../src/catalog/languages/vac-to-confident/learner';
import { VACILLATORY, VACILLATORY_SHELF } from '../../../src/catalog/languages/vac-to-confident/opponents';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { upTo } from '../../../src/core/numbers';
import { asLearner } from '../../../src/kit/mathematics';
import { forAll, membersOf, namesOf, outputsOf, recurringIn, runOf } from '../../support/runs';
import { conjecturesOn, scripted, setNotation, smallSets, textFor } from '../../support/set-learners';

const ID = 'confident-union';
const openings = fc.array(fc.nat(2), { maxLength: 6 });

it.each(['first difference', 'upper bound'])(
  'by %s, has one recurring index, right if either learner’s is',
  (proof) =>
    forAll(
      fc.tuple(fc.tuple(smallSets, smallSets, smallSets), fc.nat(2), openings, openings),
      async ([sets, shown, first, second]) => {
        const session = await runOf(ID, {
          proof,
          shelf: sets.map(setNotation).join('\n'),
          text: textFor(sets[shown]),
          opponent: scripted(first, [0]),
          second: scripted(second, [1]),
          steps: '2',
          stages: 80,
        });
        const recurring = recurringIn(outputsOf(session));
        expect(recurring).toHaveLength(1);
        if (shown < 2) expect(membersOf(session, recurring[0])).toEqual(sets[shown]);
      },
      16,
    ),
);

it.each([
  ['the second is right', /^3ℕ, by ruling 3$/],
  ['the first is right', /^\{0, 3, 6\}, by ruling 20$/],
  ['both are right', /^ℕ, by ruling 0$/],
  ['never together', /^evens, by ruling 6$/],
  ['second proof', /^copy \d+ of 3ℕ$/],
])('bears out the prediction for "%s"', async (preset, name) => {
  expect(recurringIn(namesOf(await runOf(ID, { preset, stages: 200 })))).toEqual([
    expect.stringMatching(name),
  ]);
});

it.each([
  ['evens', (n) => 2 * n],
  ['{1, 4}', (n) => (n % 2 ? 1 : 4)],
  ['ℕ', (n) => n],
])('learns %s after Theorems 18, 17 and 19 in a chain', (name, datum) => {
  const confident = fromUpperBound(toUpperBound(writtenLearner(VACILLATORY[0].source, 'M')), 3);
  const unitedByBound = (M, N, steps) => asLearner('by upper bound', byUpperBound, M, N, steps);
  for (const unite of [united, unitedByBound]) {
    const { machine, outputs } = conjecturesOn(
      unite(confident, asLearner('gold', gold), 3),
      upTo(160).map(datum),
      VACILLATORY_SHELF,
    );
    expect(recurringIn(outputs).map((e) => machine.exact(e).name())).toEqual([name]);
  }
});
