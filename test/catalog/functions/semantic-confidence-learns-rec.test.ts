import fc from 'fast-check';
import { expect, it } from 'vitest';
import { learner } from '../../../src/catalog/functions/semantic-confidence-learns-rec/learner';
import { asLearner } from '../../../src/kit/mathematics';
import { namesOnDataOf } from '../../support/replay-learner';
import {
  dataOf,
  findingsOf,
  forAll,
  namesOf,
  outputsOf,
  recordsOf,
  runOf,
  valuesOf,
} from '../../support/runs';

const ID = 'semantic-confidence-learns-rec';
const emptyCount = (session) =>
  recordsOf(session, 'census').findLast(({ curve }) => curve === 'empty so far').y;
const periodic = fc.array(fc.nat(1), { minLength: 1, maxLength: 4 });

it('outputs g(e, n) for the least fitting e; it is empty at each rise, and extends f[n + 1] otherwise', () =>
  forAll(fc.array(periodic, { minLength: 1, maxLength: 5 }), async (cycles) => {
    const [target, ...shelf] = cycles.map((cycle) => `(${cycle})*`);
    const session = await runOf(ID, { target, shelf: shelf.join('\n'), stages: 20 });
    const data = dataOf(session);
    const least = (n) =>
      [...cycles.slice(1), cycles[0]].findIndex((c) =>
        data.slice(0, n + 1).every((v, x) => v === c[x % c.length]),
      );
    const outputs = outputsOf(session).slice(1);
    expect(namesOf(session).slice(1)).toEqual(outputs.map((_, n) => `g(${least(n)}, ${n})`));
    const rises = outputs.map((_, n) => least(n + 1) > least(n));
    for (const [n, e] of outputs.entries())
      expect(valuesOf(session, e, n + 2)).toEqual(
        data.slice(0, n + 2).map((value) => (rises[n] ? null : value)),
      );
    expect(emptyCount(session)).toBe(rises.filter(Boolean).length);
  }));

it('keeps making empty guesses on the diagonal', async () => {
  const [short, long] = await Promise.all(
    [50, 200].map((stages) => runOf(ID, { preset: 'the diagonal', stages })),
  );
  expect(emptyCount(long)).toBeGreaterThan(emptyCount(short) + 30);
  const empty = outputsOf(short).filter((e) => valuesOf(short, e, 1, 50_000)[0] === null);
  expect(empty).toHaveLength(emptyCount(short));
});

it('withdraws “empty” once a slow program has answered', async () => {
  const [early, late] = await Promise.all(
    [20, 200].map((stages) => runOf(ID, { preset: 'a slow program', stages })),
  );
  expect(emptyCount(late)).toBeLessThan(emptyCount(early));
  expect(valuesOf(late, outputsOf(late).at(-1))).toEqual(dataOf(late).slice(0, 20));
});

it('as printed, is silent on the diagonal but learns a recursive function', async () => {
  expect(outputsOf(await runOf(ID, { preset: 'as printed' }))).toEqual([]);
  const session = await runOf(ID, { rule: 'as printed' });
  for (const e of outputsOf(session).slice(-4))
    expect(valuesOf(session, e)).toEqual(dataOf(session).slice(0, 20));
});

it('is the same as a plain learner', async () => {
  const session = await runOf(ID, { steps: '10', stages: 40 });
  expect(namesOnDataOf(session, asLearner('Theorem 36', learner, 10, false))).toEqual(namesOf(session));
});

it.each(['repaired', 'as printed'])(
  'credits an impostor with just the outputs that follow it, %s',
  async (rule) => {
    const impostor = '1, 1, 1, 1, 1, 1, (2)*';
    const shelf = rule === 'repaired' ? `(0)*\n${impostor}` : `(1)*\n${impostor}`;
    const session = await runOf(ID, { target: '(1)*', shelf, rule, stages: 60 });
    const credited = recordsOf(session, 'census').findLast(({ curve }) => curve.startsWith('№1 ')).y;
    expect(outputsOf(session).filter((e) => valuesOf(session, e, 8)[7] === 2)).toHaveLength(credited);
  },
);

it.each([
  [{ preset: 'a recursive function' }, 'holds'],
  [{ preset: 'the diagonal' }, 'holds'],
  [{ preset: 'a slow program' }, 'holds'],
  [{ preset: 'a slow program', stages: 20 }, 'unknown'],
  [{ preset: 'as printed' }, 'unsettled'],
  [{ shelf: 'impostor = x % 5 if x != 150 else 9', stages: 100 }, 'unknown'],
  [{ shelf: 'impostor = x % 5 if x != 150 else 9', stages: 450 }, 'holds'],
])('watches which function recurs on %j', async (values, status) => {
  const session = await runOf(ID, values);
  expect(findingsOf(session)['one function recurs'].status).toBe(status);
  if (status !== 'holds' || !session.values.target) return;
  const data = dataOf(session).slice(0, 160);
  expect(valuesOf(session, outputsOf(session).at(-1), 160, 1_000_000)).toEqual(data);
});
