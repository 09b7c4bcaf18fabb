import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Ball } from '../../../src/catalog/measures/lib/coin-coding';
import { CoinVote } from '../../../src/catalog/measures/lib/votes/coin-vote';
import { byElimination, Elimination } from '../../../src/catalog/measures/vote-with-elimination/learner';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { automata, finished, guessesOn, machineWith } from '../../support/measures';
import { findingsOf, forAll, namesOf, outputsOf, runOf, valuesOf } from '../../support/runs';

const ID = 'vote-with-elimination';
const SHELF = ['fair', 'markov 2/5, 2/5', 'tosses 2/5, 2/5, 1/2 then coin 2/5', 'coin 1/3'];

it.each([0, 1])('gets past both look-alikes to the real of all %i', async (bit) => {
  const session = await runOf(ID, { target: `(${bit})*` });
  expect(new Set(outputsOf(session).slice(40)).size).toBe(1);
  expect(valuesOf(session, outputsOf(session).at(-1), 40)).toEqual(Array(40).fill(bit));
});

it.each(['without elimination', 'never the truth'])('ends on a partial function in "%s"', async (preset) => {
  const session = await runOf(ID, { preset, stages: 40 });
  expect(namesOf(session).at(-1)).toMatch(/but (3rd|5th)/);
  expect(valuesOf(session, outputsOf(session).at(-1), 40)).toContain(null);
  expect(findingsOf(session).EX.status).toBe('unsettled');
});

it('eliminates every wrong voter and never the right one', () =>
  forAll(automata(4), (voter) => {
    const machine = machineWith(...SHELF);
    const [vote, rule] = [new CoinVote(writtenLearner(voter.source, 'V'), machine), new Elimination(machine)];
    for (let n = 1; n <= 16; n++) {
      while (!vote.ready) vote.read(vote.ball.length % 2);
      const tally = finished(vote.round());
      const incumbent = finished(rule.decide(tally));
      expect(rule.out.has(1)).toBe(false);
      if (n < 10) continue;
      for (const e of tally.weights.keys()) expect(rule.out.has(e)).toBe(e !== 1);
      if (tally.weights.has(1)) expect(incumbent).toBe(1);
    }
  }));

it('lets the truth win with few votes', () =>
  forAll(
    fc.constantFrom(0, 2, 3),
    (wrong) => {
      const source = `def start():\n    return 0\ndef step(run, bit):\n    run = min(4, run + 1) * bit\n    return run, 1 if run == 4 else ${wrong}`;
      const machine = machineWith(...SHELF);
      const guesses = guessesOn(
        byElimination(writtenLearner(source, 'V')),
        machine,
        Array.from('0101010101', Number),
      );
      expect(machine.name(guesses.at(-1))).toBe('real of markov 2/5, 2/5');
    },
    5,
  ));

it('tests the incumbent too, when it has no votes', () => {
  const rule = new Elimination(machineWith('coin 0.9', 'coin 1/3'));
  finished(rule.decide({ n: 3, ball: Ball.ALL, weights: new Map([[1, 1n]]) }));
  expect([...rule.out]).toEqual([0]);
});
