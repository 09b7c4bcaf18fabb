import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stageOfLevel } from '../../../src/catalog/languages/lib/floors/construction';
import { runHeard } from '../../support/listening';
import {
  dataOf,
  findingsOf,
  forAll,
  membersOf,
  recordsOf,
  recurringIn,
  runOf,
  stepsOf,
} from '../../support/runs';
import { scripted } from '../../support/set-learners';

const ID = 'cofinite-not-confident';
const shelves = fc.array(fc.constantFrom('N', 'evens', 'odds', 'empty', 'N, pace 9'), {
  minLength: 6,
  maxLength: 6,
});

it('stops at the least recurring index, on a cofinite set that differs from it and all below', () =>
  forAll(
    fc.tuple(
      shelves,
      fc.array(fc.nat(5), { maxLength: 5 }),
      fc.array(fc.nat(5), { minLength: 1, maxLength: 3 }),
    ),
    async ([shelf, opening, cycle]) => {
      let standing;
      function floors({ kind, level, levels, answers }) {
        if (kind === 'dip') expect(answers.on(level.text.parent)).toBe(level.n);
        standing = levels;
      }
      const options = { shelf: shelf.join('\n'), opponent: scripted(opening, cycle), stages: 60 };
      const { machine } = (await runHeard(ID, { floors }, options)).run;
      const { n, set, text, alphabet } = standing.find(({ dips }) => dips.at(-1) > 50);
      expect(n).toBe(Math.min(...cycle));
      for (let i = 0; i <= n; i++) expect(set.equals(machine.exact(i))).toBe(false);
      expect(text.items().filter((x) => x >= 0 && !set.has(x))).toEqual([]);
      expect(text.items()).toContain(alphabet.at(10));
    },
  ));

it('keeps raising the floor under a learner that follows the holes', async () => {
  const heights = [];
  for (const stages of [60, 200]) {
    let last;
    const session = await runHeard(ID, { floors: (fields) => (last = fields) }, { stages });
    expect(findingsOf(session).case.course).toBe('rising');
    const { levels, text, answers } = last;
    for (const level of levels.slice(0, -1))
      for (let length = level.text.length; length <= text.length; length++)
        expect(answers.on(text.prefix(length))).toBeGreaterThan(level.n);
    heights.push(levels.length);
  }
  expect(heights[1]).toBeGreaterThan(heights[0]);
});

it('waits for the floor to reach a constant guess, and knows when it can', async () => {
  const opponent = scripted([], [40]);
  expect(findingsOf(await runOf(ID, { opponent, stages: 500 })).case.status).toBe('early');
  const built = stepsOf(await runOf(ID, { opponent, stages: 610 }), 'build').find(({ n }) => n === 40);
  expect([built.stage, stageOfLevel(40)]).toEqual([609, 609]);
});

it.each([
  { preset: 'confident and wrong' },
  { preset: 'a floor gives way' },
  { opponent: scripted([], [12]) },
])('finds a recurring wrong index with %o', async (options) => {
  const session = await runOf(ID, { ...options, stages: 120 });
  expect(findingsOf(session).case.course).toBe('stuck');
  const [n] = recurringIn(stepsOf(session, 'dip').map((dip) => dip.n)).sort((a, b) => a - b);
  const { witness } = stepsOf(session, 'build').findLast((level) => level.n === n);
  expect(dataOf(session).includes(witness)).toBe(!membersOf(session, n, witness + 1).includes(witness));
  if (options.opponent) expect(n).toBe(12);
});

it('takes a witness back out of the text when a slow program lists it', async () => {
  const session = await runOf(ID);
  const strikes = stepsOf(session, 'strike').filter(({ n }) => n === 2);
  expect(strikes[0].stage).toBeGreaterThan(10);
  expect(dataOf(session)).not.toContain(strikes.at(-1).witness);
  expect(recordsOf(session, 'oracle')).toContainEqual(
    expect.objectContaining({ stage: strikes[0].stage, event: 'yes' }),
  );
});

it('reports a learner that returns no index', async () => {
  const session = await runOf(ID, { opponent: 'def learner(data):\n    return None' });
  expect([session.state, session.note]).toEqual(['failed', expect.stringContaining('M on 0 returned None')]);
});

it('undoes the lowest floor that an output breaks, even if a higher level finds it', async () => {
  const opponent = 'def learner(data):\n    return 1 if len(data) > 6 else 99';
  const [{ n, dropped }] = stepsOf(await runOf(ID, { opponent, shelf: '', stages: 6 }), 'dip');
  expect([n, dropped > 0]).toEqual([1, true]);
});
