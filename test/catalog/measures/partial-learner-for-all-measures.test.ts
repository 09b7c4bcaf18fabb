import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  learner,
  partialMeasureLearner,
} from '../../../src/catalog/measures/partial-learner-for-all-measures/learner';
import { bitStrings, guessesOn, listenTo, machineWith, measures } from '../../support/measures';
import {
  dataOf,
  findingsOf,
  forAll,
  outputsOf,
  recordsOf,
  recurringOf,
  runOf,
  stagesAt,
} from '../../support/runs';

const ID = 'partial-learner-for-all-measures';

/** The names of the measures of which a padded copy recurs. */
function recurring(session) {
  const { machine } = session.run;
  return recurringOf(session).map((e) => machine.name(machine.peek(e).copies));
}

it.each([
  ['a biased coin', ['coin 2/3']],
  ['a Markov chain', ['markov 1/4, 3/4']],
  ['total only on the sample', ['coin 2/3']],
  ['too regular', ['atom (01)*']],
  ['padding as printed', []],
  ['test as printed', ['fair']],
  ['a lagging code', ['coin 2/3']],
])('in "%s", what recurs is %j', async (preset, names) => {
  expect(recurring(await runOf(ID, { preset, stages: 2400 }))).toEqual(names);
});

it('says that the printed test lets the wrong coin recur', async () => {
  const session = await runOf(ID, { preset: 'test as printed' });
  expect([recurring(session), findingsOf(session).partial.status]).toEqual([['fair'], 'unsettled']);
});

it('finds the coin on other seeds', () =>
  forAll(
    fc.nat(1e6),
    async (seed) => {
      const session = await runOf(ID, { text: `seed ${seed}`, stages: 2000 });
      expect(recurring(session)).toEqual(['coin 2/3']);
      expect(findingsOf(session).partial.status).toBe('holds');
    },
    8,
  ));

it('finds a measure written in Python', async () => {
  const written = 'def chance(bits):\n    return (1, 9) if len(bits) % 7 < 3 else (8, 9)';
  const shelf = `fair\nweekly:\n${written.replace(/^/gm, '    ')}`;
  expect(recurring(await runOf(ID, { target: written, shelf, stages: 500 }))).toEqual(['weekly']);
});

it('outputs the least that fires, padded past the last firing of a smaller one', () =>
  forAll(
    fc.tuple(fc.array(measures, { maxLength: 3 }), bitStrings(150, 200)),
    ([shelf, bits]) => {
      const machine = machineWith('fair, up to 2', ...shelf);
      const firings = [];
      let before = [];
      let fired;
      let s = 0;
      listenTo(learner, machine, bits, {
        test({ candidates }) {
          fired = candidates.filter(
            ({ i, totality, tested }) => totality.length > (before[i] ?? 0) && tested.worst <= i,
          );
          before = candidates.map(({ totality }) => totality.length);
        },
        conjecture({ index }) {
          const { args } = machine.peek(index);
          const last = firings.findLast(({ i }) => i < fired[0]?.i)?.s ?? -1;
          if (fired.length > 0) expect(args).toEqual([fired[0].index, last + 1]);
          else expect(args[1]).toBe(s);
          firings.push(...fired.map(({ i }) => ({ i, s })));
          s++;
        },
      });
      expect(firings.filter(({ i }) => i === 0)).toHaveLength(3);
    },
    10,
  ));

it('sees only the bits', async () => {
  const seeded = await runOf(ID, { stages: 300 });
  const pasted = await runOf(ID, { target: 'fair', text: dataOf(seeded).join(''), stages: 300 });
  expect(outputsOf(pasted)).toEqual(outputsOf(seeded));
  const machine = machineWith('fair', 'coin 1/3', 'coin 2/3, up to 4', 'coin 2/3');
  expect(guessesOn(partialMeasureLearner, machine, dataOf(seeded))).toEqual(outputsOf(seeded));
});

it('lists the shelf again and again, and between the passes all programs', () => {
  const machine = machineWith('fair', 'coin 1/3');
  const listed = [];
  listenTo(learner, machine, Array(40).fill(1), {
    list: ({ index }) => listed.push(index < 2 ? index : machine.peek(index).key),
  });
  expect(listed.slice(0, 9)).toEqual([0, 1, 'reserve 0', 0, 1, 'reserve 1', 0, 1, 'reserve 2']);
});

it('draws a lagging deficiency across each threshold at which it is rejected', async () => {
  const session = await runOf(ID, { preset: 'a lagging code' });
  const fair = recordsOf(session, 'deficiencies').filter(({ curve }) => curve === '№0 (fair)');
  const rejections = stagesAt(session, 'reject');
  // The fair coin is candidate 0, and again candidate 5.
  for (const threshold of [0, 5]) expect(rejections).toContain(fair.find(({ y }) => y > threshold).stage);
});
