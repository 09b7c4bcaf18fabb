import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Climber } from '../../../src/catalog/languages/bc-not-confident/adversary';
import { addingLearner, taggedAddingLearner } from '../../../src/catalog/languages/bc-not-confident/learner';
import { OPPONENTS } from '../../../src/catalog/languages/bc-not-confident/opponents';
import { Answers } from '../../../src/catalog/languages/lib/staircase';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { attempt } from '../../../src/core/machine/driver';
import { Machine } from '../../../src/core/machine/machine';
import { upTo } from '../../../src/core/numbers';
import { parseShelf } from '../../../src/core/texts/parse-program';
import { dataOf, findingsOf, forAll, membersOf, outputsOf, recordsOf, runOf } from '../../support/runs';
import { conjecturesOn, setNotation, smallSets } from '../../support/set-learners';

const ID = 'bc-not-confident';

it('shows each stranger once, and keeps the learner on or above rising floors', () =>
  forAll(
    fc.tuple(fc.integer({ min: 2, max: 4 }), fc.nat(3), fc.integer({ min: 1, max: 300 })),
    ([period, k, late]) => {
      const machine = Machine.withShelf(parseShelf(`${period}N, ${period * k} at ${late}`, 'set'));
      const answers = new Answers(writtenLearner(OPPONENTS[0].source, 'N'), machine);
      const climber = new Climber(machine, answers, 0);
      for (let stage = 0; stage < 40; stage++) attempt(climber.next(), 2 ** 40);
      const { text } = climber.top;
      const stairs = climber.stairs.filter(({ floor }) => floor >= 0);
      expect(stairs.length).toBeGreaterThan(5);
      expect(text.items().filter((x) => x % period > 0)).toEqual(
        climber.stairs.slice(1).map(({ stranger }) => stranger),
      );
      for (const { n, floor, from } of stairs) {
        expect(floor).toBeGreaterThan(stairs[n - 1]?.floor ?? -1);
        for (let i = from; i <= text.length; i++)
          expect(answers.on(text.prefix(i))).toBeGreaterThanOrEqual(floor);
      }
    },
    6,
  ));

it.each([
  ['a staircase', /has \d\d steps/],
  ['one index for two sets', /both with \$0\$ and without/],
  ['no floor rests', /moved \d+ times/],
  ['a decidable set', /broke the floor/],
  ['first proof', /keeps returning on two sets/],
  ['first proof on a cofinite set', /^No index has kept returning on two/],
])('names the case of "%s"', async (preset, words) => {
  expect(findingsOf(await runOf(ID, { preset })).case.text).toMatch(words);
});

it('retracts 3 when program 3 halts on it', async () => {
  const answers = recordsOf(await runOf(ID), 'oracle').filter(({ lane }) => lane === '3 ∈ A?');
  expect(answers.map(({ event }) => event)).toEqual(['no', 'yes']);
});

it('has a BC learner that is right once the finite part has come', () => {
  const { machine, outputs } = conjecturesOn(addingLearner(0), [0, 3, -1, 2, 4], 'evens');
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
  expect(runOf(ID, { preset: 'first proof', extras: 'odds' })).rejects.toThrow(/finite/));

it('stops at a member of D whose datum would lose precision', async () => {
  const session = await runOf(ID, { preset: 'first proof', extras: '{9007199254740991}' });
  expect([session.state, session.note]).toEqual(['limit', expect.stringContaining('datum above')]);
});

it('drops the steps above a floor that gives way', () => {
  const opponent = `def learner(data):
    strangers = len({x for x in data if x is not None and x % 2 == 1})
    return 0 if strangers == 0 and data[-8:] == [None] * 8 else 1 + strangers`;
  const machine = Machine.withShelf(parseShelf('evens', 'set'));
  const climber = new Climber(machine, new Answers(writtenLearner(opponent, 'N'), machine), 0);
  const heights = [];
  while (climber.stairs[0].floor !== 0 && heights.length < 60) {
    attempt(climber.next(), 2 ** 40);
    heights.push(climber.top.n);
  }
  expect(heights.at(-2)).toBeGreaterThan(0);
  expect(heights.at(-1)).toBe(0);
});

it('finds no floor under a learner that copies its data', async () => {
  const session = await runOf(ID, { opponent: 'def learner(data):\n    return finite(data)', stages: 200 });
  expect(findingsOf(session).case).toMatchObject({
    course: 'stuck',
    text: expect.stringMatching(/moved \d+/),
  });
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
