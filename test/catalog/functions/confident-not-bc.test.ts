import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  dataOf,
  findingsOf,
  forAll,
  outputsOf,
  recurringIn,
  recurringOf,
  runOf,
  stagesAt,
  valuesOf,
} from '../../support/runs';

const ID = 'confident-not-bc';
const values = (minLength) => fc.array(fc.nat(2), { minLength, maxLength: 5 });

it('has one recurring index on any data: the table of a last run of zeros, or f(0)', () =>
  forAll(fc.tuple(values(1), values(1)), async ([opening, cycle]) => {
    const session = await runOf(ID, { text: `${opening}, (${cycle})*`, stages: 120 });
    const recurring = recurringOf(session);
    expect(recurring).toHaveLength(1);
    if (cycle.some(Boolean)) expect(recurring).toEqual([opening[0]]);
    else expect(valuesOf(session, recurring[0])).toEqual(dataOf(session).slice(0, 20));
  }));

it('learns the fixed point of any program', () =>
  forAll(values(1), async (cycle) => {
    const session = await runOf(ID, { target: `self: [${cycle}][x % ${cycle.length}]`, stages: 120 });
    const data = dataOf(session).slice(0, 20);
    for (const e of [data[0], ...recurringOf(session)]) expect(valuesOf(session, e)).toEqual(data);
  }));

it('writes a self-describing function with a 1 exactly where the opponent first predicts 0', () =>
  forAll(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 }), async (waits) => {
    const opponent = `def learner(data):
    wait = [${waits}][data[1:].count(1) % ${waits.length}]
    return table(data) if data[-wait:] == [0] * wait else 1`;
    const session = await runOf(ID, { opponent, stages: 60 });
    const data = dataOf(session).slice(0, 30);
    const literal = [data[0]];
    for (let k = 0; literal.length < 30; k++) literal.push(...Array(waits[k % waits.length]).fill(0), 1);
    expect(data).toEqual(literal.slice(0, 30));
    expect(valuesOf(session, data[0], 30)).toEqual(data);
    expect(recurringOf(session)).toEqual([data[0]]);
  }));

it('takes back the zeros tried while a prediction was slow', async () => {
  const session = await runOf(ID, { preset: 'slow predictions' });
  const [e] = dataOf(session);
  expect(valuesOf(session, e, 7)).toEqual([e, 0, 1, 0, 1, 0, 1]);
  expect(outputsOf(session, 'opponent').length).toBeGreaterThan(outputsOf(session).length);
});

it.each([
  ['ever more patient', 'rising'],
  ['never bets', 'stuck'],
  ['twice bitten', 'stuck'],
])('says which case “%s” is in', async (preset, course) => {
  const session = await runOf(ID, { preset, stages: 400 });
  expect(findingsOf(session).case.course).toBe(course);
  expect(dataOf(session).slice(200).includes(1)).toBe(course === 'rising');
});

it('catches a prediction however slow it is', async () => {
  const shelf = 'slow:\n    def main(x):\n        for _ in range(10000):\n            pass\n        return 0';
  const session = await runOf(ID, { shelf, opponent: 'def learner(data):\n    return 0', stages: 300 });
  expect(valuesOf(session, dataOf(session)[0], 3).slice(1)).toEqual([0, 1]);
});

it.each([
  { opponent: 'def learner(data):\n    return 0 if data[-200:] == [0] * 200 else 1' },
  {
    opponent: 'def learner(data):\n    return 0',
    shelf: 'slow:\n    def main(x):\n        for _ in range(10000):\n            pass\n        return 0',
  },
])('does not call a search stuck that is seen to end: %j', async (values) => {
  expect(findingsOf(await runOf(ID, { ...values, stages: 40 })).case.status).toBe('early');
  expect(stagesAt(await runOf(ID, { ...values, stages: 300 }), 'spring')[0]).toBeGreaterThan(40);
});

it('waits for a support that ends late, and then holds', async () => {
  const target = `1, ${Array(60).fill(2)}, (0)*`;
  const waiting = findingsOf(await runOf(ID, { target, stages: 50 })).partial;
  expect(waiting.status).toBe('unknown');
  const session = await runOf(ID, { target, stages: waiting.until });
  expect(findingsOf(session).partial.status).toBe('holds');
  expect(recurringIn(outputsOf(session)).map((e) => valuesOf(session, e, 80))).toEqual([
    dataOf(session).slice(0, 80),
  ]);
});
