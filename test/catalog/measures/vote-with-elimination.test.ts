import fc from 'fast-check';
import { expect, it } from 'vitest';
import { byElimination, learner } from '../../../src/catalog/measures/vote-with-elimination/learner';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { automata, guessesOn, listenTo, machineWith } from '../../support/measures';
import { findingsOf, forAll, namesOf, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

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
    const out = new Set();
    let n = 0;
    let voted;
    const real = Array.from('01'.repeat(6), Number);
    listenTo((given) => learner(given, writtenLearner(voter.source, 'V')), machineWith(...SHELF), real, {
      weights({ shares }) {
        n++;
        voted = [...shares.keys()];
      },
      eliminate: ({ e }) => out.add(e),
      output({ incumbent }) {
        expect(out.has(1)).toBe(false);
        if (n < 10) return;
        for (const e of voted) expect(out.has(e)).toBe(e !== 1);
        if (voted.includes(1)) expect(incumbent).toBe(1);
      },
    });
    expect(n).toBeGreaterThanOrEqual(16);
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

it('tests the incumbent too, when it has no votes', async () => {
  const opponent = 'def learner(data):\n    return int(len(data) > 1)';
  const session = await runOf(ID, { opponent, shelf: 'coin 0.9\ncoin 1/3', stages: 4 });
  expect(stepsOf(session, 'eliminate')).toMatchObject([{ stage: 1, e: 0 }]);
});
