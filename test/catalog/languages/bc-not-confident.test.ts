import fc from 'fast-check';
import { expect, it } from 'vitest';
import { learner, taggedAddingLearner } from '../../../src/catalog/languages/bc-not-confident/learner';
import { upTo } from '../../../src/core/numbers';
import { asLearner } from '../../../src/kit/mathematics';
import { runHeard } from '../../support/listening';
import {
  dataOf,
  findingsOf,
  forAll,
  membersOf,
  outputsOf,
  recordsOf,
  recurringIn,
  runOf,
  stepsOf,
} from '../../support/runs';
import { conjecturesOn, setNotation, smallSets } from '../../support/set-learners';

const ID = 'bc-not-confident';

it('shows each stranger once, and keeps the learner on or above rising floors', () =>
  forAll(
    fc.tuple(fc.integer({ min: 2, max: 4 }), fc.nat(3), fc.integer({ min: 1, max: 300 })),
    async ([period, k, late]) => {
      let last;
      const options = { set: `${period}N, ${period * k} at ${late}`, shelf: '', stages: 40 };
      await runHeard(ID, { stairs: (fields) => (last = fields) }, options);
      const {
        top: { text },
        answers,
      } = last;
      const stairs = last.stairs.filter(({ floor }) => floor >= 0);
      expect(stairs.length).toBeGreaterThan(5);
      expect(text.items().filter((x) => x % period > 0)).toEqual(
        last.stairs.slice(1).map(({ stranger }) => stranger),
      );
      for (const { n, floor, from } of stairs) {
        expect(floor).toBeGreaterThan(stairs[n - 1]?.floor ?? -1);
        for (let i = from; i <= text.length; i++)
          expect(answers.on(text.prefix(i))).toBeGreaterThanOrEqual(floor);
      }
    },
    6,
  ));

/** The course of a preset's case, and its steps at a line of the proof. */
async function caseAndSteps(preset, key) {
  const session = await runOf(ID, { preset });
  return [findingsOf(session).case.course, stepsOf(session, key)];
}

it('builds a long staircase against a learner that adds the strangers', async () => {
  const [course, inserts] = await caseAndSteps('a staircase', 'insert');
  expect([course, inserts.at(-1).n >= 9]).toEqual(['rising', true]);
});

it('finds one floor both with a stranger and without it', async () => {
  const [course, floors] = await caseAndSteps('one index for two sets', 'floor');
  expect([course, floors.at(-1).n]).toEqual(['stuck', 1]);
  expect(new Set(floors.map(({ floor }) => floor))).toEqual(new Set([0]));
});

it('tries one odd number after another on a decidable set', async () => {
  const [course, rejected] = await caseAndSteps('a decidable set', 'rejected');
  expect([course, rejected.length > 10]).toEqual(['stuck', true]);
  expect(rejected.map(({ x }) => x)).toEqual(upTo(rejected.length).map((i) => 2 * i + 1));
});

it.each([
  ['first proof', true],
  ['first proof on a cofinite set', false],
])('says whether one index recurs on two sets in "%s"', async (preset, isShared) => {
  const [course, claims] = await caseAndSteps(preset, 'claim');
  expect([course, claims.at(-1).twice !== undefined]).toEqual(['stuck', isShared]);
});

it('retracts 3 when program 3 halts on it', async () => {
  const answers = recordsOf(await runOf(ID), 'oracle').filter(({ lane }) => lane === '3 ∈ A?');
  expect(answers.map(({ event }) => event)).toEqual(['no', 'yes']);
});

it('has a BC learner that is right once the finite part has come', () => {
  const { machine, outputs } = conjecturesOn(asLearner('adding', learner), [0, 3, -1, 2, 4], 'evens');
  expect(outputs.map((e) => machine.exact(e).name())).toEqual(['evens', ...Array(4).fill('evens ∪ {3}')]);
});

it('has the BC learner of proof 1 name {e} ⊕ (Wₑ ∪ D), before a slow Wₑ has shown itself', () =>
  forAll(
    smallSets,
    async (extras) => {
      const session = await runOf(ID, {
        preset: 'first proof',
        set: '3N, 6 at 3000',
        extras: setNotation(extras),
        stages: 40,
      });
      const odd = [...new Set([0, 3, 6, 9, ...extras])].sort().map((x) => 2 * x + 1);
      expect(membersOf(session, outputsOf(session).at(-1))).toEqual([0, ...odd]);
      expect(dataOf(session)).not.toContain(13);
    },
    8,
  ));

it('has that learner read e from the text, wherever it comes', () => {
  const { machine, outputs } = conjecturesOn(taggedAddingLearner, [7, -1, 2], 'N\n{0}');
  expect([...outputs.slice(0, 2), machine.exact(outputs[2]).name()]).toEqual([0, 0, '{1, 2, 7}']);
});

it('moves a hole of proof 1 that turns up in Wₑ, and gives N each set without its holes', async () => {
  const session = await runOf(ID, { preset: 'first proof on a cofinite set', set: 'N - {3, 9}, 1 at 200' });
  const answers = (question) =>
    recordsOf(session, 'oracle').flatMap(({ lane, event }) => (lane === question ? [Number(event)] : []));
  expect([answers('hole a₀'), answers('hole a₁')]).toEqual([[1, 3], [9]]);
  const holesOf = (d) => upTo(12).filter((x) => !membersOf(session, d, 24).includes(2 * x + 1));
  expect(['index d₀', 'index d₁'].map((d) => holesOf(answers(d).at(-1)))).toEqual([[3], [3, 9]]);
});

it('refuses an infinite D', () =>
  expect(runOf(ID, { preset: 'first proof', extras: 'odds' })).rejects.toThrow(/\bD\b/));

it('stops at a member of D whose datum would lose precision', async () => {
  const session = await runOf(ID, { preset: 'first proof', extras: '{9007199254740991}' });
  expect([session.state, session.note]).toEqual(['limit', expect.stringMatching(/9.?007/)]);
});

it('drops the steps above a floor that gives way', async () => {
  const opponent = `def learner(data):
    strangers = len({x for x in data if x is not None and x % 2 == 1})
    return 0 if strangers == 0 and data[-8:] == [None] * 8 else 1 + strangers`;
  const states = [];
  const stairs = ({ stairs: [first], top }) => states.push({ lowest: first.floor, height: top.n });
  await runHeard(ID, { stairs }, { opponent, set: 'evens', stages: 60 });
  const fall = states.findIndex(({ lowest }) => lowest === 0);
  expect(states[fall - 1].height).toBeGreaterThan(0);
  expect(states[fall].height).toBe(0);
});

it.each([
  { preset: 'no floor rests' },
  { opponent: 'def learner(data):\n    return finite(data)', stages: 200 },
])('finds no floor under a learner without a recurring index: %o', async (options) => {
  const session = await runOf(ID, options);
  expect(findingsOf(session).case.course).toBe('stuck');
  const floors = stepsOf(session, 'floor').filter(({ again }) => !again);
  expect(floors.length).toBeGreaterThan(10);
  expect(recurringIn(floors.map(({ floor }) => floor))).toEqual([]);
});

it('names no case where A has no numbers to spare', async () => {
  expect(findingsOf(await runOf(ID, { set: 'N - {4}', stages: 50 })).case.status).toBe('early');
});

it('waits for a late member of D', async () => {
  const verdict = async (stages) =>
    findingsOf(await runOf(ID, { preset: 'the BC learner', text: 'ascending, delay 7 until 50', stages })).BC
      .status;
  expect([await verdict(40), await verdict(70), await verdict(110)]).toEqual(['unknown', 'unknown', 'holds']);
});

it('knows each guess outright on a long text, before and after a late stranger', async () => {
  const text = 'ascending, delay 7 until 5500';
  const session = await runOf('bc-not-confident', { preset: 'the BC learner', text, stages: 6000 });
  const guesses = outputsOf(session);
  const nameAt = (stage) => session.run.machine.exact(guesses[stage]).name();
  expect([5999, 0, 5400, 5600].map(nameAt)).toEqual([
    'evens ∪ {3, 7}',
    'evens',
    'evens ∪ {3}',
    'evens ∪ {3, 7}',
  ]);
});
