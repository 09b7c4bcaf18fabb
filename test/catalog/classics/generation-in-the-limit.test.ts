import fc from 'fast-check';
import { expect, it } from 'vitest';
import { upTo } from '../../../src/core/numbers';
import { reportOf } from '../../../src/core/run/report';
import { findingsOf, forAll, recordsOf, runOf, stepsOf } from '../../support/runs';

const ID = 'generation-in-the-limit';
const numbersOf = (session) => recordsOf(session, 'outputs').map(({ output }) => output);

/** The generator as the proof states it, on a whole string. */
function literally(has, data) {
  const seen = data.filter((x) => x !== '#');
  const kept = upTo(data.length).filter((i) => seen.every((x) => has(i, x)));
  if (kept.length === 0) return { output: 0 };
  for (let m = 0; ; m++) {
    const members = (i) => upTo(m + 1).filter((x) => has(i, x));
    const i = kept.findLast((n) => members(n).every((x) => kept.every((j) => j >= n || has(j, x))));
    const output = members(i).find((x) => !seen.includes(x));
    if (output !== undefined) return { output, i, m };
  }
}

it.each([
  ['multiples', '4, 8, 12, 0, 2, 6', [0, 0, 0, 16, 6, 10]],
  ['one hole', '0, 1, 3, 4, 5', [1, 2, 2, 5, 6]],
])('makes the outputs that were worked out by hand for %s', async (family, text, outputs) => {
  expect(numbersOf(await runOf(ID, { family, text }))).toEqual(outputs);
});

it('agrees with the literal generator on random families', () =>
  forAll(
    fc.tuple(
      fc.array(fc.uniqueArray(fc.nat(9), { maxLength: 4 }), { minLength: 12, maxLength: 12 }),
      fc.array(fc.oneof(fc.nat(11), fc.constant('#'), fc.constant('#')), { minLength: 4, maxLength: 20 }),
    ),
    async ([holes, data]) => {
      const family = `HOLES = ${JSON.stringify(holes)}\ndef main(i, x):\n    return x % 10 not in HOLES[i % 12]`;
      const session = await runOf(ID, { family, text: `${data.join(', ')},` });
      const has = (i, x) => !holes[i % 12].includes(x % 10);
      const expected = data.map((_, n) => literally(has, data.slice(0, n + 1)));
      expect(numbersOf(session)).toEqual(expected.map(({ output }) => output));
      expect(stepsOf(session, 'output')).toMatchObject(expected.filter(({ m }) => m !== undefined));
    },
    80,
  ));

it('exports its outputs as numbers, and no conjectures', async () => {
  const report = reportOf(await runOf(ID, { family: 'multiples', text: '3, #, 6' }));
  expect(report.findings.find(({ title }) => title === 'outputs').text).toContain('0, 0, 0');
  expect(report.conjectures).toEqual([]);
  expect(report.outputs).toEqual([
    { stage: 0, datum: 3, output: 0, set: 0 },
    { stage: 1, datum: null, output: 0, set: 0 },
    { stage: 2, datum: 6, output: 0, set: 2 },
  ]);
});

it('errs until a late member of the family is kept, and then no more', async () => {
  const values = { family: 'multiples', target: '97N', text: 'ascending' };
  const session = await runOf(ID, { ...values, stages: 250 });
  expect(numbersOf(session).findLastIndex((x) => x % 97 !== 0)).toBe(95);
  expect(findingsOf(session).generation.status).toBe('holds');
  expect(findingsOf(await runOf(ID, { ...values, stages: 150 })).generation.status).toBe('unsettled');
});

it('ends with a message when a finite member stalls it', async () => {
  const session = await runOf(ID, { family: 'segments and all', text: '0, 1, 1, 2' });
  expect(session.state).toBe('ended');
  expect(numbersOf(session)).toEqual([1, 2]);
  expect(stepsOf(session, 'starve')).toMatchObject([{ stage: 2, i: 2 }]);
});

it('withdraws its verdict when it stalls after a good start', async () => {
  const stalled = await runOf(ID, {
    target: 'N',
    text: 'ascending',
    family: 'def main(i, x):\n    return i != 20 or x <= 20',
    stages: 40,
  });
  expect([stalled.state, numbersOf(stalled).length]).toEqual(['ended', 20]);
  expect(findingsOf(stalled).generation.status).toBe('unknown');
});

it('never says that it holds on a finite target, however large', async () => {
  const session = await runOf(ID, { family: 'rays', target: '{0..900}', text: 'ascending' });
  expect(findingsOf(session).generation.status).toBe('unsettled');
});

it('names a family that fails', async () => {
  const session = await runOf(ID, { family: 'def main(i, x):\n    return x % i == 0' });
  expect(session.state).toBe('failed');
  expect(session.message).toContain('i = 0');
});

it.each([
  ['multiples of six', 'holds'],
  ['the first kept set', 'unsettled'],
  ['one hole', 'holds'],
  ['a late member', 'holds'],
  ['sets that cross', 'holds'],
])('bears out the prediction for "%s"', async (preset, status) => {
  expect(findingsOf(await runOf(ID, { preset, stages: 1000 })).generation.status).toBe(status);
});
