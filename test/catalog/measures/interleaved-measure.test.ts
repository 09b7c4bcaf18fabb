import fc from 'fast-check';
import { expect, it } from 'vitest';
import { predictor } from '../../../src/catalog/measures/interleaved-measure/ballots';
import { byPrediction, learner } from '../../../src/catalog/measures/interleaved-measure/learner';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import {
  automata,
  bitStrings,
  finished,
  guessesOn,
  listenTo,
  machineWith,
  massOf,
  stringsOf,
} from '../../support/measures';
import { findingsOf, forAll, namesOf, outputsOf, runOf, valuesOf } from '../../support/runs';

const ID = 'interleaved-measure';
const SHELF = [
  'markov 1/5, 4/5',
  'interleaved (01)*',
  'coin 2/3, up to 5',
  'mix 1/2 coin 1/4 + 1/2 interleaved (0)*',
];

/** For each bit of the real: the fields of the repaired learner's steps `vote` and `settle`. */
function levelsOf(voter, machine, real) {
  const levels = [];
  listenTo((given) => learner(given, voter, 'EX'), machine, real, {
    vote: (fields) => levels.push({ ...fields }),
    settle: (fields) => Object.assign(levels.at(-1), fields),
  });
  return levels;
}

it('counts votes and steady branches as the whole tree does', () =>
  forAll(
    fc.tuple(automata(4), bitStrings(5, 5)),
    ([voter, real]) => {
      const machine = machineWith(...SHELF);
      const levels = levelsOf(writtenLearner(voter.source, 'V'), machine, real);
      let sound = 1;
      for (let n = 1, amiss = [0, 0]; n <= 5; n++) {
        const level = levels[n - 1];
        if (6 * amiss[real[n - 1]] > 2 ** (n - 1)) sound = n;
        const branches = stringsOf(n).map((tosses) => tosses.flatMap((toss, i) => [real[i], toss]));
        const votes = branches.map((bits) => {
          const [zero, one] = [0, 1].map((bit) => massOf(machine, voter.on(bits), [...bits, bit]));
          return !zero ? 'silent' : zero.gt(one) ? 0 : one.gt(zero) ? 1 : 'neither';
        });
        const count = (vote) => votes.filter((each) => each === vote).length;
        const { votes: counted, neither } = level.counts[n - 1];
        expect(counted.map(Number)).toEqual([count(0), count(1)]);
        expect(Number(neither)).toBe(count('neither'));
        amiss = [count(1) + count('neither'), count(0) + count('neither')];
        const steady = (from) =>
          branches.filter((bits) =>
            real
              .slice(from, n)
              .every(
                (_, i) => voter.on(bits.slice(0, 2 * (from + i + 1))) === voter.on(bits.slice(0, 2 * from)),
              ),
          ).length;
        expect(level.steady).toBe([1, 2, 3, 4, 5].find((from) => 6 * steady(from) >= 5 * 2 ** n));
        expect(level.sound).toBe(sound);
      }
    },
    15,
  ));

it.each([
  ['the vote settles', 'g(011011)', '011'.repeat(7)],
  ['a stall, as printed', 'g(0)', '00000' + '-'.repeat(16)],
  ['the stall repaired', 'g(000000)', '0'.repeat(21)],
])('in "%s", converges to %s', async (preset, name, bits) => {
  const session = await runOf(ID, { preset, stages: 60 });
  expect([...new Set(namesOf(session).slice(10))]).toEqual([name]);
  expect(
    valuesOf(session, outputsOf(session).at(-1), 21)
      .map((bit) => bit ?? '-')
      .join(''),
  ).toBe(bits);
});

it('is behaviourally correct for a V that never repeats an index', async () => {
  const session = await runOf(ID, { preset: 'behaviourally correct', stages: 12 });
  expect(new Set(outputsOf(session)).size).toBe(12);
  for (const e of outputsOf(session).slice(4))
    expect(valuesOf(session, e, 18).join('')).toBe('011'.repeat(6));
});

it.each([
  ['(0)*', 'holds'],
  ['0, 0, 0, 0, 0, 0, 0, 1, (0)*', 'unsettled'],
])('judges the outputs for BC on %s by what they compute past a blind spot', async (target, status) => {
  const session = await runOf(ID, { opponent: 'one blind spot', goal: 'BC', target, stages: 30 });
  expect(findingsOf(session).BC.status).toBe(status);
});

it.each([
  ['EX', 1],
  ['EX', 600],
  ['EX as printed', 1],
])('%s gets past a measure that predicts one bit wrongly, in %i steps', (goal, steps) => {
  const machine = machineWith(`tosses 0, 1/2, 0, 1/2, 0.9, 1/2 then interleaved (0)*, slow ${steps}`);
  const voter = writtenLearner('def start():\n    return 0\ndef step(state, bit):\n    return 0, 0', 'V');
  const e = guessesOn(byPrediction(voter, goal), machine, Array(12).fill(0)).at(-1);
  expect([0, 1, 2, 3, 15].map((x) => finished(machine.phi(e, x, 1e6)))).toEqual([0, 0, 0, 0, 0]);
});

it.each([
  [5, undefined, 8],
  [6, 0, 8],
  [7, 0, 1],
])('with %i eighths voting, g gives %s, and the votes are sound from level %i', (eighths, bit, sound) => {
  const source = `def start():
    return 0, 0
def step(state, bit):
    n, tosses = state
    if n in (1, 3, 5):
        tosses = 2 * tosses + bit
    return (min(n + 1, 6), tosses), int(tosses >= ${eighths})`;
  const [machine, voter] = [machineWith('interleaved (0)*', 'fair'), writtenLearner(source, 'V')];
  const g = machine.claim(predictor(voter, machine.empty.concat([0, 0, 0])));
  expect(finished(machine.phi(g, 3, 1e5))).toBe(bit);
  expect(levelsOf(voter, machine, Array(8).fill(0)).at(-1).sound).toBe(sound);
});

it('does not take a vote that meets the cap on states for one that fails', async () => {
  const opponent = `def start():
    return 0, 0
def step(state, bit):
    n, seen = state
    return (n + 1, 2 * seen + bit if n > 26 else 0), 3`;
  const session = await runOf(ID, { opponent, stages: 12 });
  const { observer } = session.look();
  const answers = [13, 40, 41].map(
    (x) => observer.probe(outputsOf(session).at(-1), x, { steps: 1e8, effort: 1e9 }).answer,
  );
  expect(answers).toEqual([1, undefined, undefined]);
  expect(findingsOf(session).EX.status).toBe('holds');
});
