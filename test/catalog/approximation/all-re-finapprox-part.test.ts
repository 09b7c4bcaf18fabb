import fc from 'fast-check';
import { expect, it } from 'vitest';
import { learner, STEPS_PER_STAGE } from '../../../src/catalog/approximation/all-re-finapprox-part/learner';
import { attempt } from '../../../src/core/machine/driver';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { upTo } from '../../../src/core/numbers';
import { parseShelf } from '../../../src/core/texts/parse-program';
import { guessesOn } from '../../support/approximation';
import { recurringOf, dataOf, findingsOf, forAll, membersOf, outputsOf, runOf } from '../../support/runs';

const ID = 'all-re-finapprox-part';
const WIDTH = 40;

/** The construction as stated, before any counter program is admitted. */
function literally(session) {
  const machine = session.run.machine.scratch();
  const shelf = upTo(machine.shelfSize);
  const [counters, fired] = [shelf.map(() => 0), shelf.map(() => 0)];
  return dataOf(session).map((_, n, data) => {
    const seen = (x) => data.slice(0, n + 1).includes(x);
    const firing = shelf.filter((j) => {
      const listed = attempt(machine.W(j, STEPS_PER_STAGE * (n + 1)), 1e9);
      return upTo(counters[j] + 1).every((x) => listed.has(x) === seen(x));
    });
    const [j] = firing;
    const m = j === undefined ? Infinity : Math.max(0, ...fired.slice(0, j));
    for (const each of firing) [counters[each], fired[each]] = [counters[each] + 1, n];
    const members = upTo(WIDTH).filter((x) => (x < m ? seen(x) : machine.exact(j).has(x)));
    return { members, name: j === undefined ? `idle ${n}` : `${j} ${m} ${members}` };
  });
}

const sets = fc
  .tuple(
    fc.constantFrom('N', 'evens', '{}'),
    fc.array(fc.nat(15), { maxLength: 2 }),
    fc.integer({ min: 1, max: 180 }),
  )
  .map(([base, more, pace]) => `${base} + {${more}}, pace ${pace}`);

it('agrees with the literal construction, index for index', () =>
  forAll(
    fc.tuple(fc.array(sets, { maxLength: 4 }), sets, fc.nat(4), fc.nat(99)),
    async ([rivals, target, place, seed]) => {
      const values = {
        shelf: rivals.join('\n'),
        target,
        place: String(place),
        text: `shuffled ${seed}, blocks of 3`,
      };
      const session = await runOf(ID, { ...values, stages: 40 });
      const [outputs, expected] = [outputsOf(session), literally(session)];
      const names = expected.map(({ name }) => name);
      expect(outputs.map((e) => membersOf(session, e, WIDTH))).toEqual(
        expected.map(({ members }) => members),
      );
      expect(
        outputs.map((e) => session.run.machine.exact(e)).map((set) => upTo(WIDTH).filter((x) => set.has(x))),
      ).toEqual(expected.map(({ members }) => members));
      expect(outputs.map((e) => outputs.indexOf(e))).toEqual(names.map((name) => names.indexOf(name)));
    },
  ));

it('keeps apart two texts whose patches are equally large', () => {
  const machine = machineWithShelf(parseShelf('{}\nN - {0, 1, 2}', 'set'));
  const [one, two] = [
    [-1, -1, -1, 3],
    [-1, -1, -1, 4],
  ].map((data) => guessesOn(learner, data, machine));
  expect(one.slice(0, 3)).toEqual(two.slice(0, 3));
  expect(one[3]).not.toBe(two[3]);
});

it('learns ℕ from a counter program, with no shelf and no known target', async () => {
  const session = await runOf(ID, { shelf: '', text: upTo(400).join() });
  expect(recurringOf(session).map((e) => membersOf(session, e, 500))).toEqual([upTo(500)]);
});

it.each(['a slow target', 'a finite set', 'a late member'])(
  'bears out the prediction for "%s"',
  async (preset) => {
    const session = await runOf(ID, { preset, stages: 1500 });
    const { machine } = session.run;
    expect(recurringOf(session).map((e) => machine.exact(e).key)).toEqual([machine.exact(1).key]);
    expect(findingsOf(session)).toMatchObject({
      partial: { status: 'holds' },
      FinApprox: { status: 'holds' },
    });
  },
);

it('learns a target that is known only as a program', async () => {
  const session = await runOf(ID, { target: 'primes', stages: 600 });
  expect(membersOf(session, outputsOf(session).at(-1), 20)).toEqual([2, 3, 5, 7, 11, 13, 17, 19]);
  expect(findingsOf(session)).toMatchObject({ partial: { status: 'holds' }, FinApprox: { status: 'holds' } });
});
