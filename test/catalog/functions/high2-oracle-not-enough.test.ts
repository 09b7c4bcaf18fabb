import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingsOf, forAll, recordsOf, runOf } from '../../support/runs';

const ID = 'high2-oracle-not-enough';
const sentences = ({ run }) => Array.from({ length: run.length }, (_, step) => run.sentence(step));
const bits = (text) => [...text.replace(/\D/g, '')].map(Number);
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
      for (const sentence of sentences(session)) {
        const [, beta, gamma, eta, side] =
          /beta = (.*?)\$, take \$\\gamma = (.*?)\$, and append \$(.*?)\$ to \$f_(\d)/.exec(sentence) ?? [];
        if (!beta) continue;
        twins[side].push(...bits(eta));
        expect(guess([...alpha, ...bits(beta), ...bits(gamma)], twins[side])).toBe(1);
        served.add(beta + side);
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
  ['the oracle walks in', 2],
  ['an oracle that dodges', 0],
  ['no oracle used', 3],
])('counts the paths that the oracle takes in “%s”', async (preset, times) => {
  const session = await runOf(ID, { preset });
  expect(findingsOf(session).returns.text).toContain(`${times} of`);
  expect(sentences(session).at(-2)).toContain(`${times} times for $f_0$ and ${times} times`);
});

it('keeps searching above a bad prefix, and ends above a good one', async () => {
  expect(findingsOf(await runOf(ID, { preset: 'a bad prefix' })).forcing.status).toBe('searching');
  expect((await runOf(ID, { preset: 'a bad prefix', alpha: '1' })).state).toBe('ended');
});

it.each([
  [{ opponent: 'def learner(data):\n    return 0' }, 'define guess(data, A)'],
  [{ opponent: 'def guess(data, A):\n    return B' }, 'line 2'],
  [{ alpha: '0, 2' }, 'Only 0 and 1'],
])('refuses %j', (values, message) => expect(runOf(ID, values)).rejects.toThrow(message));
