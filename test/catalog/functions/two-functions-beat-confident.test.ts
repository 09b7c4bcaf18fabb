import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listNumbered } from '../../../src/kit/mathematics';
import { findingsOf, forAll, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'two-functions-beat-confident';
/** The default shelf has three programs, and the twins of the first τ come next. */
const TWINS = [3, 4];

it('searches every nonempty string once', () => {
  const strings = Array.from({ length: 255 }, (_, n) => listNumbered(n));
  expect(new Set(strings.map(String)).size).toBe(255);
  for (const string of strings)
    expect(string.reduce((sum, value) => sum + value + 1, 0)).toBeLessThanOrEqual(8);
});

it('brings M(τ) back on two different functions, wherever it can always be regained', () =>
  forAll(
    fc.tuple(fc.array(fc.nat(3), { minLength: 1, maxLength: 3 }), fc.integer({ min: 2, max: 4 })),
    async ([tau, modulus]) => {
      const guess = (data) => data.reduce((sum, value, x) => sum + 1 + value * (x % 2), 0) % modulus;
      const opponent = `def learner(data):\n    return sum(1 + data[x] * (x % 2) for x in range(len(data))) % ${modulus}`;
      const session = await runOf(ID, { opponent, starts: String(tau), stages: 13 });
      const twins = TWINS.map((e) => valuesOf(session, e, 80).filter((value) => value !== null));
      expect(twins[0].length).toBe(twins[1].length);
      for (const [bit, values] of twins.entries()) {
        expect(values.slice(0, tau.length + 1)).toEqual([...tau, bit]);
        const returns = values.filter(
          (_, x) => x > tau.length && guess(values.slice(0, x + 1)) === guess(tau),
        );
        expect(returns.length).toBeGreaterThanOrEqual(12);
      }
    },
  ));

it('stalls when the guess has been shut out', async () => {
  const session = await runOf(ID, { preset: 'least value', starts: '2', stages: 20 });
  expect(valuesOf(session, TWINS[0], 3)).toEqual([2, 0, null]);
  expect(findingsOf(session).case.status).toBe('searching');
});

it.each([
  ['a checksum', 'provisional'],
  ['least value', 'provisional'],
  ['not confident', 'searching'],
])('says which case “%s” is in', async (preset, status) => {
  const session = await runOf(ID, { preset });
  expect(findingsOf(session).case.status).toBe(status);
  const twins = stepsOf(session, 'split').flatMap(({ indices }) => indices);
  expect(twins.some((e) => !valuesOf(session, e, 40).includes(null))).toBe(status === 'provisional');
});

it.each([
  ['1 | | 2', 'column 4: Each string needs'],
  ['1, (0)*', 'no repeating tail'],
  ['1|2|3|4|5', 'at most 4'],
])('refuses the strings “%s”', (starts, message) => expect(runOf(ID, { starts })).rejects.toThrow(message));

it('pads the shorter extension with ones', async () => {
  const opponent = 'def learner(data):\n    return 0 if data in ([5], [5, 0, 2], [5, 1, 0, 0, 0]) else 1';
  const session = await runOf(ID, { opponent, starts: '5', stages: 3 });
  expect(TWINS.map((e) => valuesOf(session, e, 6))).toEqual([
    [5, 0, 2, 1, 1, null],
    [5, 1, 0, 0, 0, null],
  ]);
});

it.each([100, 300])('does not give up on a way back that needs a 12, at stage %i', async (stages) => {
  const opponent = `def learner(data):
    if data[-1] >= 12:
        return 0
    return pad(1, sum(1 for v in data if v >= 12))`;
  expect(findingsOf(await runOf(ID, { opponent, starts: '12', stages })).case.course).toBe('early');
  const later = await runOf(ID, { opponent, starts: '12', stages: stages + 256 });
  expect(valuesOf(later, TWINS[0], 3, 10_000_000)).toEqual([12, 0, 12]);
});
