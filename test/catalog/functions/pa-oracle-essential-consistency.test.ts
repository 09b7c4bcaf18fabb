import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  findingsOf,
  forAll,
  outputsOf,
  recordsOf,
  recurringOf,
  runOf,
  stepsOf,
  valuesOf,
} from '../../support/runs';

const ID = 'pa-oracle-essential-consistency';
const boundsOf = (session) => recordsOf(session, 'bounds').sort((a, b) => a.stage - b.stage);

it('finds the literal bound, and is essentially consistent with one recurring index, whatever the oracle picks', () =>
  forAll(
    fc.tuple(
      fc.array(fc.tuple(fc.constantFrom('wrong', 'stops', 'right'), fc.nat(6)), { maxLength: 5 }),
      fc.constantFrom('least', 'largest'),
    ),
    async ([programs, picks]) => {
      const value = ([kind, at], x) => (kind === 'right' || x !== at ? x % 3 : kind === 'wrong' ? 9 : 'None');
      const shelf = programs
        .map((program, e) => `p${e} = ${value(program, program[1])} if x == ${program[1]} else x % 3`)
        .join('\n');
      const session = await runOf(ID, { shelf, picks, stages: 140 });
      const all = [...programs, ['right']];
      const triples = Array.from({ length: 200 }).flatMap((_, x) =>
        all.flatMap((program, e) =>
          program[0] === 'stops' && x >= program[1] ? [] : [[e, x, value(program, x)]],
        ),
      );
      const bounds = Array.from(
        { length: 140 },
        (_, n) =>
          triples.find(
            ([e], s) =>
              s >= n && triples.slice(0, s + 1).every(([d, x, y]) => d !== e || x > n || y === x % 3),
          )[0],
      );
      expect(boundsOf(session).map(({ lane }) => parseInt(lane.slice(1)))).toEqual(bounds);
      const outputs = outputsOf(session);
      expect(recurringOf(session)).toHaveLength(1);
      for (const e of new Set(outputs.slice(60)))
        expect(valuesOf(session, e, 9)).toEqual([0, 1, 2, 0, 1, 2, 0, 1, 2]);
    },
    15,
  ));

it('keeps the bound too low without the cut', async () => {
  const late = async (preset) =>
    boundsOf(await runOf(ID, { preset })).filter(({ stage, event }) => stage > 100 && event === 'cross');
  expect(await late('short lists die out')).toEqual([]);
  expect((await late('without the cut')).length).toBeGreaterThan(10);
});

it('reports a false declaration, and a search that cannot end', async () => {
  const target = 'def main(x):\n    for _ in range(x):\n        pass\n    return 1';
  const slow = await runOf(ID, { target, patience: '10' });
  expect([10, 1000].map((steps) => valuesOf(slow, 4, 20, steps)[19])).toEqual([null, 1]);
  expect(findingsOf(slow)['oracle A'].status).toBe('refuted');
  const hopeless = await runOf(ID, { text: '5, 5, 5, 5, 5, 5', shelf: '0', stages: 8 });
  expect([outputsOf(hopeless), findingsOf(hopeless).search.status]).toEqual([[], 'searching']);
  const empty = await runOf(ID, { text: '5', shelf: '' });
  expect([empty.state, empty.run.length]).toEqual(['ended', 0]);
});

it('waits for the list to reach a late fault', async () => {
  const shelf = 'late = 9 if x == 60 else x % 3';
  const statusAt = async (stages) =>
    findingsOf(await runOf(ID, { shelf, stages }))['essentially consistent'].status;
  const misfits = stepsOf(await runOf(ID, { shelf, stages: 300 }), 'ask').filter(
    ({ stage, d }) => stage >= 60 && d === 0,
  );
  expect([misfits.at(-1).stage > 110, misfits.at(-1).stage < 150]).toEqual([true, true]);
  expect([await statusAt(110), await statusAt(300)]).toEqual(['unknown', 'holds']);
});

it('holds the declared time against the data as they come', async () => {
  const target = 'def main(x):\n    for _ in range(20000 * (x == 50)):\n        pass\n    return x % 3';
  const session = await runOf(ID, { target, stages: 51 });
  expect(valuesOf(session, 4, 51, session.values.patience).indexOf(null)).toBe(50);
  expect(findingsOf(session)['oracle A'].status).toBe('refuted');
});
