import fc from 'fast-check';
import { expect, it } from 'vitest';
import { upTo } from '../../../src/core/numbers';
import {
  findingsOf,
  forAll,
  membersOf,
  outputsOf,
  recordsOf,
  recurringIn,
  runOf,
  stepsOf,
} from '../../support/runs';

const ID = 'ex-jump-not-conservative';
const holeSets = fc.uniqueArray(fc.nat(11), { maxLength: 4 });

it.each(['declared', 'approximated'])(
  'settles on the target with a %s oracle, and catches N by a hole above 6',
  (oracle) =>
    forAll(fc.tuple(holeSets, holeSets), async ([holes, filled]) => {
      const left = holes.filter((x) => !filled.includes(x));
      const session = await runOf(ID, {
        oracle,
        opponent: 'commit at 6',
        set: `N - {${holes}}`,
        target: `N - {${left}}`,
        stages: 80,
      });
      const target = [
        0,
        ...upTo(15)
          .filter((z) => !left.includes(z))
          .map((z) => 2 * z + 1),
      ];
      expect(recurringIn(outputsOf(session)).map((e) => membersOf(session, e, 30))).toEqual([target]);
      const last = Math.max(0, ...holes);
      expect(stepsOf(session, 'test').at(-1)).toMatchObject({ k: 6, hole: last > 6 ? last : undefined });
      expect(findingsOf(session).case.course).toBe('stuck');
    }),
);

it.each([
  ['a hole above k', 'stuck', { k: 8, hole: 13 }, 'refuted'],
  ['all holes below k', 'stuck', { k: 8, hole: undefined }, 'refuted'],
  ['a coinfinite set', 'stuck', { k: 6, hole: 7 }, 'holds'],
  ['a slow member', 'stuck', { k: 6, hole: undefined }, 'refuted'],
  ['no commitment', 'rising', { k: undefined }, 'holds'],
])('bears out "%s"', async (preset, course, point, status) => {
  const session = await runOf(ID, { preset, stages: 150 });
  expect(stepsOf(session, 'commit').at(-1)).toMatchObject(point);
  expect(findingsOf(session)).toMatchObject({
    case: { course },
    'M: Ex': { status: 'holds' },
    'M′ on M’s text: conservative': { status },
  });
});

it('catches N on the target, though it passes the test', async () => {
  const opponent = 'def learner(data):\n    return 1';
  const session = await runOf(ID, { opponent, set: 'N - {0}', target: 'N - {0}' });
  expect(stepsOf(session, 'test').at(-1).hole).toBeUndefined();
  expect(membersOf(session, outputsOf(session, 'second')[0], 6)).toEqual([0, 1, 3, 5]);
  expect(findingsOf(session)['M′ on M’s text: conservative'].status).toBe('refuted');
});

it('retracts the last hole when a slow member fills it', async () => {
  const answers = recordsOf(await runOf(ID, { preset: 'a slow member' }), 'oracle');
  expect(answers.slice(-2)).toMatchObject([{ event: '9' }, { event: '3', stage: 29 }]);
});

it('builds a cofinite Wₑ whose last hole lies above the first k at which N covers {e} ⊕ ℕ', () =>
  forAll(
    fc.tuple(fc.nat(8), fc.nat(8), fc.nat(14)),
    async ([k, missAt, missTo]) => {
      const opponent = `def learner(data):
    k = len(data) - 2
    if k == ${k} or k > ${k} and k % 2 == 0:
        return pad(1, k)
    return finite(data + list(range(1, ${2 * missTo}, 2)) if k == ${missAt} else data)`;
      const session = await runOf(ID, { origin: 'built', opponent, stages: 50 });
      const members = membersOf(session, 0, 45, 10 ** 7);
      const holes = upTo(45).filter((z) => !members.includes(z));
      expect(holes).toHaveLength(k + 1);
      expect(holes.at(-1)).toBeGreaterThan(k);
      expect(findingsOf(session).case.course).toBe('stuck');
      expect(recurringIn(stepsOf(session, 'keep').map((keep) => keep.k))).toContain(k);
    },
    12,
  ));

it('fills no hole for a learner that only says the data', async () => {
  const session = await runOf(ID, { preset: 'no conjecture gains' });
  expect(membersOf(session, 0, 45, 10 ** 7)).toEqual([0]);
  expect(findingsOf(session).case.course).toBe('rising');
});
