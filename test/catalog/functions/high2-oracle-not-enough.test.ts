import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingsOf, forAll, recordsOf, runOf, stepsOf } from '../../support/runs';

const ID = 'high2-oracle-not-enough';
const string = fc.array(fc.nat(1), { maxLength: 3 });

/** The learner “looks up the run”, written out again. */
const guess = (oracle, data) => oracle[data.length - 1 - data.lastIndexOf(0)];

it('forces e above every β, on two functions that part after σ', () =>
  forAll(
    fc.tuple(string, string),
    async ([alpha, sigma]) => {
      const session = await runOf(ID, { alpha: String(alpha), sigma: String(sigma), stages: 500 });
      expect(session.state).toBe('ended');
      const twins = [0, 1].map((side) => [...sigma, side]);
      const served = new Set();
      for (const { beta, gamma, eta, side } of stepsOf(session, 'extend')) {
        twins[side].push(...eta);
        expect(guess([...alpha, ...beta, ...gamma], twins[side])).toBe(1);
        served.add(`${beta} ${side}`);
      }
      expect(served.size).toBe(2 * (2 + 4 + 8));
      const drawn = [[], []];
      for (const { row, column, value } of recordsOf(session, 'table'))
        if (column % 2 === 0) drawn[column / 2][row] = Number(value);
      expect(drawn).toEqual(twins);
    },
    8,
  ));

it.each([
  ['the oracle walks in', '001011011', 2],
  ['an oracle that dodges', '000000000', 0],
  ['no oracle used', '001011011', 3],
])('counts the paths that the oracle takes in “%s”', async (preset, oracle, times) => {
  const session = await runOf(ID, { preset });
  const taken = stepsOf(session, 'extend').filter(({ beta, gamma }) =>
    oracle.startsWith([...beta, ...gamma].join('')),
  );
  expect([0, 1].map((i) => taken.filter(({ side }) => side === i).length)).toEqual([times, times]);
  expect(stepsOf(session, 'meet')).toMatchObject([{ first: times, second: times }]);
  expect(findingsOf(session).returns.status).toBe('provisional');
});

it('keeps searching above a bad prefix, and ends above a good one', async () => {
  const session = await runOf(ID, { preset: 'a bad prefix' });
  expect(findingsOf(session).forcing.status).toBe('searching');
  expect(stepsOf(session, 'extend')).toEqual([]);
  expect((await runOf(ID, { preset: 'a bad prefix', alpha: '1' })).state).toBe('ended');
});

it.each([
  [{ opponent: 'def learner(data):\n    return 0' }, 'define guess(data, A)'],
  [{ opponent: 'def guess(data, A):\n    return B' }, 'line 2'],
  [{ alpha: '0, 2' }, 'Only 0 and 1'],
])('refuses %j', (values, message) => expect(runOf(ID, values)).rejects.toThrow(message));
