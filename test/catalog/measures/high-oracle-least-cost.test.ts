import fc from 'fast-check';
import { expect, it } from 'vitest';
import { learner } from '../../../src/catalog/measures/high-oracle-least-cost/learner';
import { parseProgram } from '../../../src/core/texts/parse-program';
import { bitStrings, listenTo, machineWith, numbersIn } from '../../support/measures';
import { dataOf, findingsOf, forAll, namesOf, recordsOf, runOf } from '../../support/runs';

const ID = 'high-oracle-least-cost';

const withBound = (source) => (given) => learner(given, parseProgram(source, 'function'));

it.each([
  ['verdicts settle', 'slow 2/3'],
  ['too weak an oracle', 'fair'],
  ['as printed', 'slow 1/3'],
  ['a slow impostor', 'coin 2/3'],
])('in "%s", ends with %s', async (preset, name) => {
  expect([...new Set(namesOf(await runOf(ID, { preset, stages: 3000 })).slice(1500))]).toEqual([name]);
});

it('retracts the verdicts on the partial measure and on the slow one', async () => {
  const verdicts = recordsOf(await runOf(ID), 'oracle').filter(({ stage }) => stage > 5);
  expect(verdicts.map(({ lane, stage, event }) => [lane, stage, event])).toEqual([
    ['№0 (partial)', 63, 'partial'],
    ['№3 (slow 2/3)', 150, 'total'],
  ]);
});

it('calls a measure total iff it answers on the first n strings within the bound', () =>
  forAll(
    fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 40 }), bitStrings(50, 50)),
    ([depth, delay, bits]) => {
      const machine = machineWith(`fair, up to ${depth}`, `coin 1/3, slow ${delay}`);
      let n = 0;
      let costs;
      listenTo(withBound('x * x'), machine, bits, {
        costs({ rivals }) {
          n++;
          expect(rivals.slice(0, 2).map(({ calledTotal }) => calledTotal)).toEqual([
            n < 2 ** depth,
            n > delay,
          ]);
          costs = rivals.map(({ calledTotal, tested }, e) => (calledTotal ? e + tested.worst : Infinity));
        },
        output: ({ e }) => expect(e).toBe(costs.indexOf(Math.min(...costs))),
      });
    },
  ));

it('breaks a tie by the least index, and keeps the greatest bound so far', () => {
  const bounds = new Set();
  const outputsInTies = new Set();
  let isTie;
  listenTo(
    withBound('def main(x):\n    return 1000 * (x == 1)'),
    machineWith('fair', 'coin 2/3'),
    Array(40).fill(1),
    {
      bound: ({ bound }) => bounds.add(bound),
      costs({ rivals }) {
        isTie = rivals[0].cost === rivals[1].cost;
      },
      output: ({ e }) => isTie && outputsInTies.add(e),
    },
  );
  expect([outputsInTies, bounds]).toEqual([new Set([0]), new Set([1000])]);
});

it('holds the fair coin against the whole sample, and not its first bits', async () => {
  const target = 'def chance(bits):\n    return (1, 2) if len(bits) < 5 else (9, 10)';
  const session = await runOf(ID, { target, shelf: 'fair\ncoin 1/3' });
  const bits = dataOf(session).slice(5);
  const loss = bits.reduce((sum, bit) => sum + 1 + Math.log2(bit ? 0.9 : 0.1), 0);
  const { EX } = findingsOf(session);
  expect(EX).toMatchObject({ status: 'unknown', because: expect.any(String) });
  expect(namesOf(session).at(-1)).toBe('fair');
  expect(numbersIn(EX.text)).toContain(Math.round(loss));
});

it('blames the bound where it is too weak, and not where the cost is at fault', async () => {
  const findings = await Promise.all(
    ['too weak an oracle', 'as printed'].map((preset) => runOf(ID, { preset })),
  );
  expect(findings.map(findingsOf).map(({ EX }) => [EX.status, Boolean(EX.because)])).toEqual([
    ['unsettled', true],
    ['unsettled', false],
  ]);
});
