import fc from 'fast-check';
import { expect, it } from 'vitest';
import { OracleMind } from '../../../src/catalog/measures/high-oracle-least-cost/learner';
import { bitStrings, finished, machineWith } from '../../support/measures';
import { dataOf, findingsOf, forAll, namesOf, recordsOf, runOf } from '../../support/runs';

const ID = 'high-oracle-least-cost';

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
    ['0 = partial', 63, 'partial'],
    ['3 = slow 2/3', 150, 'total'],
  ]);
});

it('calls a measure total iff it answers on the first n strings within the bound', () =>
  forAll(
    fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 40 }), bitStrings(50, 50)),
    ([depth, delay, bits]) => {
      const mind = new OracleMind(machineWith(`fair, up to ${depth}`, `coin 1/3, slow ${delay}`), function* (
        n,
      ) {
        return n * n;
      });
      for (const [s, bit] of bits.entries()) {
        const [e, n] = [finished(mind.next(bit)), s + 1];
        expect(mind.rivals.slice(0, 2).map(({ calledTotal }) => calledTotal)).toEqual([
          n < 2 ** depth,
          n > delay,
        ]);
        const costs = mind.rivals.map(({ calledTotal, trial }, i) =>
          calledTotal ? i + trial.worst : Infinity,
        );
        expect(e).toBe(costs.indexOf(Math.min(...costs)));
      }
    },
  ));

it('breaks a tie by the least index, and keeps the greatest bound so far', () => {
  const mind = new OracleMind(machineWith('fair', 'coin 2/3'), function* (n) {
    return n === 1 ? 1000 : 0;
  });
  const tied = [];
  for (let n = 0; n < 40; n++) {
    const e = finished(mind.next(1));
    if (mind.rivals[0].cost === mind.rivals[1].cost) tied.push(e);
  }
  expect([new Set(tied), mind.bound]).toEqual([new Set([0]), 1000]);
});

it('holds the fair coin against the whole sample, and not its first bits', async () => {
  const target = 'def chance(bits):\n    return (1, 2) if len(bits) < 5 else (9, 10)';
  const session = await runOf(ID, { target, shelf: 'fair\ncoin 1/3' });
  const bits = dataOf(session).slice(5);
  const loss = bits.reduce((sum, bit) => sum + 1 + Math.log2(bit ? 0.9 : 0.1), 0);
  const { EX } = findingsOf(session);
  expect(EX).toMatchObject({ status: 'unknown', because: expect.any(String) });
  expect(EX.text).toContain(` ${Math.round(loss)} `);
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
