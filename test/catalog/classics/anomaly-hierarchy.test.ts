import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dataOf, findingsOf, forAll, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';
import { saying } from '../../verdicts/inputs';

const duel = (opponent, stages = 40) => runOf('anomaly-hierarchy', { opponent, stages });
const holesOf = (session) => [1, ...stepsOf(session, 'fill').map(({ hole }) => hole)];
const programOf = (session, length) => valuesOf(session, stepsOf(session, 'begin')[0].e, length, 2 ** 40);

describe('the hole', () => {
  it('is filled with ones against tables', async () => {
    expect(dataOf(await duel('tables')).slice(1, 5)).toEqual([1, 1, 1, 1]);
  });

  it('moves by blocks of three', async () => {
    expect(holesOf(await duel('tables in threes')).slice(0, 4)).toEqual([1, 3, 6, 9]);
  });

  it.each(['first value', 'checks before it speaks', saying('"?"'), saying('phi(data[0], 1)')])(
    'stays at 1 while the zeros go on, against %s',
    async (opponent) => {
      const session = await duel(opponent);
      expect(programOf(session, 12)).toEqual([stepsOf(session, 'begin')[0].e, null, ...Array(10).fill(0)]);
    },
  );

  it('leaves a text that agrees with the program, however slow and late the learner', () =>
    forAll(
      fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 4 }), fc.boolean()),
      async ([every, slow, onOnes]) => {
        // Running the program at a place that is never written takes the whole bound.
        const opponent = `def learner(data):
    if len(data) % ${slow} == 0:
        phi(data[0], 10 ** 6, 350000)
    return pad(0, ${onOnes ? `sum(data[:len(data) // ${every} * ${every}])` : `len(data) // ${every}`})`;
        const session = await duel(opponent, 120);
        const fills = stepsOf(session, 'fill');
        const { hole, stem } = fills.at(-1);
        const values = programOf(session, hole);
        expect(values).not.toContain(null);
        expect(values.slice(0, stem.input.length)).toEqual(stem.input.items());
        const guesses = outputsOf(session);
        for (const {
          stem: { input },
        } of fills)
          expect(guesses[input.length - 1]).not.toBe(guesses[input.length - 2]);
      },
      12,
    ));
});

it.each([
  ['0, 0, 0, 7, (0)*', 'holds', 'unsettled'],
  ['self: x * x', 'holds', 'holds'],
  ['1, 4, 1, 4, (1)*', 'unsettled', 'unsettled'],
])('counts the anomalies of program f(0) on %s', async (target, withOne, exactly) => {
  const findings = findingsOf(await runOf('anomaly-hierarchy', { half: 'learner', target }));
  expect([findings['Ex¹'].status, findings.Ex.status]).toEqual([withOne, exactly]);
});

it.each([
  ['0 if x != 700 else 3', /0 errors below \d+, and 1 further on/],
  ['x * x + 2', /0 errors below \d+, and 1 place without an answer/],
])('tells where the one anomaly of %s lies', async (target, words) => {
  const found = findingsOf(await runOf('anomaly-hierarchy', { half: 'learner', target, stages: 60 }));
  expect(found['Ex¹']).toMatchObject({ status: 'holds', text: expect.stringMatching(words) });
});

it('draws an anomaly that lies far ahead of the data', async () => {
  const session = await runOf('anomaly-hierarchy', {
    half: 'learner',
    target: '0 if x != 700 else 3',
    stages: 9,
  });
  const { shapes } = session.run.charts[0].view(session.look());
  expect(shapes.filter(({ ink }) => ink.tone === 'bad').map(({ id }) => id)).toEqual(['first value 700']);
});
