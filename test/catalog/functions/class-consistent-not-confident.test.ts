import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { dataAlone, patched } from '../../../src/catalog/functions/class-consistent-not-confident/patches';
import { theta, Triangle } from '../../../src/catalog/functions/class-consistent-not-confident/construction';
import { Tabulation } from '../../../src/catalog/functions/class-consistent-not-confident/tabulation';
import { RankCounter } from '../../../src/core/learning/pad-filter';
import { pad } from '../../../src/core/machine/templates';
import { attempt } from '../../../src/core/machine/driver';
import { pair } from '../../../src/core/numbers';
import {
  dataOf,
  findingsOf,
  forAll,
  outputsOf,
  recordsOf,
  recurringOf,
  runOf,
  stepsOf,
  valuesOf,
} from '../../support/runs';

const ID = 'class-consistent-not-confident';
const PATIENCE = 4_000_000;
const OUTSIDE = { target: { status: 'refuted' }, 'class consistent': { status: 'exempt' } };
const range = (n) => Array.from({ length: n }, (_, i) => i);
const movesOf = (session) => recordsOf(session, 'markers').filter(({ cause }) => cause !== 'start');

/** The index of θ for d = 0, patched with the data at those places. */
function patchedOn(session, places) {
  const { machine } = session.run;
  const e = machine.claim(theta(0, session.values.steps));
  const f = dataOf(session);
  const patches = machine.empty.concat(places.flatMap((x) => [x, f[x]]));
  return places.length === 0 ? e : machine.claim(patched(e, patches));
}

function dataAloneOn(session, n) {
  const { machine } = session.run;
  return machine.claim(dataAlone(machine.empty.concat(dataOf(session).slice(0, n + 1))));
}

/** The places at which the data contradict θ, after the construction has run for twice as long as the text. */
function clashesOf(session) {
  const data = dataOf(session);
  const triangle = new Triangle(session.run.machine.scratch(), data[0], session.values.steps);
  while (triangle.stage < 2 * data.length) attempt(triangle.advance(), PATIENCE);
  return range(data.length).filter((x) => (triangle.values[x] ?? data[x]) !== data[x]);
}

/** The stages as printed. x enters W at step `enters(x)`, and column i plays against the constant answers[i]. */
function literally(enters, answers, stages) {
  const theta = { 0: 0 };
  const [rows, moves, guesses] = [[], [], []];
  for (let s = 1; s <= stages; s++) {
    const before = { ...theta };
    const visible = (i) => range(s).filter((j) => pair(i, j) + 1 <= s);
    let least;
    for (let i = 0; visible(i).length > 0; i++) {
      const [r, u] = [(rows[i] ??= 0), visible(i).at(-1)];
      if (r <= u) {
        for (const j of visible(i)) if (j !== r) theta[pair(i, j) + 1] ??= 0;
        if (answers[i] < 2) theta[pair(i, r) + 1] ??= 1 - answers[i];
      }
      if (least !== undefined || range(r + 1).filter((x) => enters(x) > s).length < i) rows[i] = u + 1;
      if (rows[i] === r) continue;
      least ??= i;
      moves.push([s - 1, i, rows[i]]);
    }
    const cells = range(least ?? 0).flatMap((i) => visible(i).map((j) => pair(i, j) + 1));
    guesses.push(least && cells.filter((x) => x < s && before[x] === undefined));
  }
  return { values: theta, moves, guesses };
}

it('agrees with the literal construction and learner, and is consistent', () =>
  forAll(
    fc.tuple(
      fc.uniqueArray(fc.integer({ min: 2, max: 7 }), { maxLength: 4 }),
      fc.integer({ min: 2, max: 7 }),
      fc.integer({ min: 8, max: 60 }),
      fc.array(fc.option(fc.nat(2), { nil: undefined }), { minLength: 13, maxLength: 13 }),
    ),
    async ([holes, late, when, answers]) => {
      const shelf = answers.map((c) => (c === undefined ? '{}' : `(${c})*`)).join('\n');
      const gaps = holes.filter((x) => x !== late);
      const session = await runOf(ID, {
        set: `N - {${gaps}}, ${late} at ${when}`,
        shelf,
        ahead: '80',
        stages: 70,
      });
      const enters = (x) => (gaps.includes(x) ? Infinity : x === late ? when : Math.max(1, x));
      const { values, moves, guesses } = literally(enters, [0, ...answers], 70);
      const found = movesOf(session).map(({ stage, marker, position }) => [stage, marker, position]);
      expect(found).toEqual(moves);
      const f = dataOf(session);
      const patchSteps = stepsOf(session, 'patch');
      for (const [x, value] of Object.entries(values)) if (Number(x) < 70) expect(f[x]).toBe(value);
      const tags = new RankCounter();
      outputsOf(session).forEach((e, n) => {
        expect(valuesOf(session, e, n + 1, PATIENCE)).toEqual(f.slice(0, n + 1));
        expect(patchSteps.find(({ stage }) => stage === n)?.blanks).toBe(guesses[n]?.length);
        const guess = guesses[n] ? patchedOn(session, guesses[n]) : dataAloneOn(session, n);
        expect(session.run.machine.peek(e).key).toBe(pad(guess, tags.below(guess)).key);
        tags.add(guess);
      });
    },
    12,
  ));

it('has one recurring index, the patch of the two holes, output when marker 3 moves', async () => {
  const session = await runOf(ID, { stages: 3000 });
  const outputs = outputsOf(session);
  const [winner, ...others] = recurringOf(session);
  expect(others).toEqual([]);
  expect(session.run.machine.name(winner)).toContain(session.run.machine.name(patchedOn(session, [9, 34])));
  expect(valuesOf(session, winner, 400, PATIENCE)).toEqual(dataOf(session).slice(0, 400));
  const late = movesOf(session).filter(({ stage }) => stage > 1000);
  expect(Math.min(...late.map(({ marker }) => marker))).toBe(3);
  for (const { stage, marker } of late) if (marker === 3) expect(outputs[stage]).toBe(winner);
  expect(findingsOf(session)).toMatchObject({
    'class consistent': { status: 'holds' },
    partial: { status: 'holds' },
  });
});

it('settles one marker after another on the evens', async () => {
  const moves = movesOf(await runOf(ID, { preset: 'the evens' }));
  const last = range(7).map((i) => moves.findLast(({ marker }) => marker === i + 1).stage + 1);
  expect(last).toEqual([2, 13, 33, 62, 100, 147, 203]);
});

it('pushes a marker that has gaps enough', async () => {
  const pushed = movesOf(await runOf(ID, { preset: 'a push' })).filter(({ cause }) => cause === 'pushed');
  expect(pushed.map(({ marker }) => marker)).toContain(3);
});

it('says when the text leaves the class, typed or for want of look-ahead', async () => {
  for (const values of [{ preset: 'outside the class' }, { preset: 'a push', ahead: '5' }]) {
    const session = await runOf(ID, values);
    expect(clashesOf(session)).not.toEqual([]);
    expect(findingsOf(session)).toMatchObject(OUTSIDE);
  }
});

it('plays a counter program just as it would play that program on the shelf', async () => {
  const named = range(15)
    .map((i) => `p${i} = sum(1 for _ in range(x % 7)) % 2`)
    .join('\n');
  const [shelved, bare] = await Promise.all(
    [named, ''].map(async (shelf) => (await runOf(ID, { shelf, stages: 1 })).run.machine.scratch()),
  );
  // Real counter programs first give a bit only some 12,000 stages in.
  bare.peek = () => shelved.peek(1);
  const [expected, found] = [shelved, bare].map((machine) => {
    const triangle = new Triangle(machine, 0, 2);
    return range(110).map(() => attempt(triangle.advance(), 100_000));
  });
  expect(expected.flatMap(({ filled }) => filled).filter(({ value }) => value === 1).length).toBeGreaterThan(
    9,
  );
  expect(found).toEqual(expected);
});

it('does not hold a target outside the class against class consistency', async () => {
  const session = await runOf(ID, { set: 'N - {2, 5}, 3 at 400', stages: 600 });
  expect(clashesOf(session)).not.toEqual([]);
  expect(findingsOf(session)).toMatchObject(OUTSIDE);
});

it('finds a contradiction however late it comes', async () => {
  const shelf = range(60).map((i) => `p${i} = {}`);
  const text = `0, 1, ${Array(900).fill(0)}, 5, (0)*`;
  async function seenAt(stages) {
    const session = await runOf(ID, { set: 'N', shelf: shelf.join('\n'), text, stages });
    return [clashesOf(session), findingsOf(session)['class consistent'].status];
  }
  expect(await seenAt(900)).toEqual([[], 'holds']);
  expect(await seenAt(1000)).toEqual([[902], 'exempt']);
});

it.each(['two holes', 'a push', 'the evens', 'outside the class'])(
  'shows the judge what each guess really computes on "%s"',
  async (preset) => {
    const add = vi.spyOn(Tabulation.prototype, 'add');
    const session = await runOf(ID, { preset, stages: 130 });
    const [table] = add.mock.contexts as Tabulation[];
    add.mockRestore();
    const data = dataOf(session);
    outputsOf(session).forEach((e, n) => {
      const { at, end, logged } = table.standIn(n).opening();
      const values = valuesOf(session, e, n + 1, PATIENCE);
      expect(range(end).map(at)).toEqual(values);
      expect(values.slice(0, logged)).toEqual(data.slice(0, logged));
    });
  },
);

it('says that it waits for a marker to reach a far gap', async () => {
  const { partial } = findingsOf(await runOf(ID, { set: 'N - {1, 40}', stages: 200 }));
  expect(partial.status).toBe('unknown');
  const later = await runOf(ID, { set: 'N - {1, 40}', stages: partial.until });
  const arrival = movesOf(later).findLast(({ marker }) => marker === 2);
  expect([arrival.position, arrival.stage > 200]).toEqual([40, true]);
  expect(findingsOf(later).partial.status).toBe('holds');
});

it('does not trust a patch from before the markers’ last change', async () => {
  const statusAt = async (stages) => findingsOf(await runOf(ID, { preset: 'a push', stages })).partial.status;
  const moves = movesOf(await runOf(ID, { preset: 'a push' }));
  expect(moves.findLast(({ marker }) => marker === 2).stage).toBeGreaterThan(115);
  expect([await statusAt(115), await statusAt(122), await statusAt(500)]).toEqual([
    'unknown',
    'unknown',
    'holds',
  ]);
});
