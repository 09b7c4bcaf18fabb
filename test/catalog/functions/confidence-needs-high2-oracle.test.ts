import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  dataOf,
  findingsOf,
  forAll,
  outputsOf,
  recordsOf,
  recurringIn,
  runOf,
  stepsOf,
  valuesOf,
} from '../../support/runs';

const ID = 'confidence-needs-high2-oracle';
const blanksOf = (session) => recordsOf(session, 'lanes').flatMap(({ lane, x }) => (lane === 'A' ? [x] : []));

it('feeds the opening and then θ, with at most one blank for each gap of W', () =>
  forAll(
    fc.uniqueArray(fc.nat(4), { minLength: 1, maxLength: 3 }),
    async (gaps) => {
      const session = await runOf(ID, { set: `N - {${gaps}}`, opponent: 'trust the opening', length: '60' });
      const data = dataOf(session);
      const e = data.indexOf(1) - 1;
      expect(session.run.machine.name(e)).toBe('θ');
      const theta = valuesOf(session, e, 60, 20_000);
      expect(data.slice(e + 2)).toEqual(theta.slice(e + 2).map((value) => value ?? 0));
      expect(blanksOf(session)).toEqual(
        theta.flatMap((value, x) => (x > e + 1 && value === null ? [x] : [])),
      );
      expect(blanksOf(session).length).toBeLessThanOrEqual(gaps.length + 1);
    },
    10,
  ));

it('meets more blanks when W is coinfinite', async () => {
  const [cofinite, coinfinite] = await Promise.all(
    ['cofinite', 'coinfinite'].map((preset) => runOf(ID, { preset })),
  );
  expect(blanksOf(cofinite)).toEqual([9, 34]);
  expect(blanksOf(coinfinite).length).toBeGreaterThan(2);
});

it('checks the guess that recurs, and takes no silence for an answer', async () => {
  const session = await runOf(ID);
  const [guess] = recurringIn(outputsOf(session, 'opponent'));
  expect(valuesOf(session, guess, 90)).toEqual(dataOf(session));
  expect(stepsOf(session, 'check')).toMatchObject([{ guess, recurs: true, miss: -1 }]);
  // With a cofinite W, only the answer "coinfinite" would need an excuse.
  expect(findingsOf(session).answer.status).toBe('provisional');
  expect(findingsOf(session).answer.because).toBeUndefined();
  for (const preset of ['confident but wrong', 'the BC learner'])
    expect(findingsOf(await runOf(ID, { preset })).answer.status).toBe('unknown');
});

it('does not blame a guess for a cell that the stand-in filled too soon', async () => {
  const values = {
    opponent: 'trust the opening',
    shelf: 'zero = 0\nzero too = 0\nzero again = 0',
    length: '60',
  };
  const hasty = await runOf(ID, { ...values, patience: '30' });
  const theta = valuesOf(hasty, stepsOf(hasty, 'theta')[0].e, 60);
  expect(blanksOf(hasty).map((x) => theta[x])).toContain(1);
  expect(findingsOf(hasty).answer.status).toBe('unknown');
  expect(findingsOf(await runOf(ID, values)).answer.status).toBe('provisional');
});

it('gets no repeated guess from the BC learner', async () => {
  const late = outputsOf(await runOf(ID, { preset: 'the BC learner' }), 'opponent').slice(10);
  expect(new Set(late).size).toBe(late.length);
});

it('checks the very last value too', async () => {
  const opponent = 'def learner(data):\n    return splice([0] * 7 + [1], 6)';
  const session = await runOf(ID, { opponent, length: '10' });
  expect(stepsOf(session, 'check')).toMatchObject([{ miss: 9 }]);
});
