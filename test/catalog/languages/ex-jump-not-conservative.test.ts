import fc from 'fast-check';
import { expect, it } from 'vitest';
import { upTo } from '../../../src/core/numbers';
import { findingsOf, forAll, membersOf, outputsOf, recordsOf, recurringIn, runOf } from '../../support/runs';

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
      expect(/not conservative/.test(findingsOf(session).case.text)).toBe(holes.some((x) => x > 6));
    }),
);

it.each([
  ['a hole above k', 'stuck', '$13$', 'refuted'],
  ['all holes below k', 'stuck', 'k = 8$', 'refuted'],
  ['a coinfinite set', 'stuck', 'k = 6$', 'holds'],
  ['a slow member', 'stuck', 'k = 6$', 'refuted'],
  ['no commitment', 'rising', '', 'holds'],
])('bears out "%s"', async (preset, course, number, status) => {
  expect(findingsOf(await runOf(ID, { preset, stages: 150 }))).toMatchObject({
    case: { course, text: expect.stringContaining(number) },
    'M: Ex': { status: 'holds' },
    'N on M’s text: conservative': { status },
  });
});

it('catches N on the target, though it passes the test', async () => {
  const opponent = 'def learner(data):\n    return 1';
  const findings = findingsOf(await runOf(ID, { opponent, set: 'N - {0}', target: 'N - {0}' }));
  expect(findings['N on M’s text: conservative'].status).toBe('refuted');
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
      expect(findingsOf(session).case.text).toMatch(new RegExp(`hole at \\$${holes.at(-1)}\\$.*k = ${k}\\$`));
    },
    12,
  ));

it('fills no hole for a learner that only says the data', async () => {
  const session = await runOf(ID, { preset: 'no conjecture gains' });
  expect(membersOf(session, 0, 45, 10 ** 7)).toEqual([0]);
  expect(findingsOf(session).case.course).toBe('rising');
});
