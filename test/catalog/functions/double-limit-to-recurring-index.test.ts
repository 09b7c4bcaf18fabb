import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  findingsOf,
  forAll,
  namesOf,
  recordsOf,
  recurringIn,
  recurringOf,
  runOf,
  valuesOf,
} from '../../support/runs';

const ID = 'double-limit-to-recurring-index';
const NAMES = ['zeros', 'ones', 'id'];
const STAGES = 56;

const approximations = fc.record({
  limit: fc.nat(2),
  astray: fc.nat(4),
  noise: fc.nat(3),
  a: fc.nat(2),
  b: fc.nat(2),
});

it('emits each claim as often as the rule says, and lets one index of the limit recur', () =>
  forAll(approximations, async ({ limit, astray, noise, a, b }) => {
    const cell = (i, j) => (i >= astray && j >= noise ? limit : (a * i + b * j) % 3);
    const approximation = `def main(i, j):\n    return ${limit} if i >= ${astray} and j >= ${noise} else (${a} * i + ${b} * j) % 3`;
    const session = await runOf(ID, { approximation, stages: STAGES });
    const all = [...Array(STAGES).keys()];
    const emitted = namesOf(session, 'opponent');
    for (const [v, name] of NAMES.entries()) {
      const shown = all.map((i) => all.filter((j) => cell(i, j) === v).length);
      for (const i of all.slice(0, 8)) {
        const due = all.findLast(
          (n) => i + n < STAGES && shown.slice(i, i + n + 1).every((times) => times >= n),
        );
        expect(emitted.filter((each) => each === `copy ${i} of ${name}`)).toHaveLength(due);
      }
    }
    const recurring = recurringOf(session);
    expect(recurring.map((e) => valuesOf(session, e))).toEqual([valuesOf(session, limit)]);
  }));

it.each([
  ['a false start', 1],
  ['no limit', 0],
])('leaves “%s” with %i recurring', async (preset, count) => {
  expect(recurringOf(await runOf(ID, { preset }))).toHaveLength(count);
});

it('as printed, lets many indices recur', async () => {
  expect(recurringOf(await runOf(ID, { preset: 'as printed' })).length).toBeGreaterThan(30);
});

it('names the cell at which the approximation fails', async () => {
  const session = await runOf(ID, { approximation: 'def main(i, j):\n    return 5 // (2 - j)' });
  expect([session.state, session.message]).toEqual(['failed', expect.stringContaining('a(0, 2)')]);
});

it.each([
  ['2 if i > 3 else 1', ['holds', 'holds', 'holds'], [2]],
  ['2 if i > 70 else 1', ['holds', 'holds', 'unknown'], [1]],
  ['1 if i < 20 else i', ['unsettled', 'unsettled', 'unsettled'], []],
])('holds h against the far cells of %s', async (cell, statuses, named) => {
  const session = await runOf(ID, { approximation: `def main(i, j):\n    return ${cell}`, stages: 60 });
  expect(Object.values(findingsOf(session)).map(({ status }) => status)).toEqual(statuses);
  const late = recordsOf(session, 'conjectures').flatMap(({ stage, index }) => (stage >= 30 ? [index] : []));
  expect(recurringIn(late).map((e) => valuesOf(session, e))).toEqual(named.map((e) => valuesOf(session, e)));
});
