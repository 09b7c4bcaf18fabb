import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingsOf, forAll, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'bc-not-ex';

/** For each guess of S, the places below `bound` at which it is not x². */
const errorsOf = (session, bound) =>
  outputsOf(session).map((e) =>
    valuesOf(session, e, bound, 2000).flatMap((value, x) => (value === x * x ? [] : [x])),
  );

it('has 2, 2, 1, 1, 1 and 0 errors after the first six values', async () => {
  const errors = errorsOf(await runOf(ID, { stages: 6 }), 20);
  expect(errors.map(({ length }) => length)).toEqual([2, 2, 1, 1, 1, 0]);
});

it('keeps just the anomalies beyond the data, be they wrong values or loops, under ever new indices', () =>
  forAll(
    fc.tuple(fc.uniqueArray(fc.nat(12), { maxLength: 3 }), fc.uniqueArray(fc.nat(12), { maxLength: 3 })),
    async ([loops, slips]) => {
      const shelf = `p:
    def main(x):
        while x in [${loops}]:
            pass
        return x * x + (x in [${slips}])`;
      const session = await runOf(ID, { shelf, stages: 15 });
      const all = [...new Set([...loops, ...slips])].sort((a, b) => a - b);
      expect(errorsOf(session, 20)).toEqual(outputsOf(session).map((_, k) => all.filter((x) => x > k)));
      expect(new Set(outputsOf(session)).size).toBe(15);
    },
    12,
  ));

it('waits for an anomaly far beyond the data, and then holds', async () => {
  const shelf = 'p = x * x + (x == 700)';
  const waiting = findingsOf(await runOf(ID, { shelf, stages: 50 }))['S: BC'];
  expect(waiting.status).toBe('unknown');
  expect(findingsOf(await runOf(ID, { shelf, stages: waiting.until }))['S: BC'].status).toBe('holds');
});

it.each([
  ['two anomalies', 'holds'],
  ['a late anomaly', 'holds'],
  ['slow to decide', 'holds'],
  ['too many errors', 'unsettled'],
])('judges S on “%s”', async (preset, status) => {
  expect(findingsOf(await runOf(ID, { preset }))['S: BC'].status).toBe(status);
});

it('cannot help a learner that keeps guessing a wrong tail', async () => {
  const learner = 'def learner(data):\n    return table(data)';
  const { status, because } = findingsOf(await runOf(ID, { learner, stages: 80 }))['S: BC'];
  expect([status, Boolean(because)]).toEqual(['unsettled', true]);
});

it('is right on both fillings of a hole that stays, where M has one guess', async () => {
  const session = await runOf(ID, { preset: 'the hole stays' });
  const [{ e }] = stepsOf(session, 'begin');
  const { machine } = session.run;
  const splices = Array.from({ length: 20 }, (_, i) => e + i).filter((i) => machine.peek(i)?.opening);
  expect(splices.slice(0, 4).map((i) => valuesOf(session, i, 12))).toEqual(
    [0, 1, 0, 1].map((value) => [e, value, ...Array(10).fill(0)]),
  );
  expect(new Set(stepsOf(session, 'same').map(({ guess }) => guess))).toEqual(new Set([e]));
});

it('runs the same duel as the entry on anomalies', async () => {
  const [mine, theirs] = await Promise.all([
    runOf(ID, { preset: 'the moving hole' }),
    runOf('anomaly-hierarchy'),
  ]);
  const holesOf = (session) => stepsOf(session, 'fill').map(({ hole }) => hole);
  expect(holesOf(mine).length).toBeGreaterThan(5);
  expect(holesOf(mine)).toEqual(holesOf(theirs));
});
