import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Friedberg } from '../../../src/catalog/languages/lib/friedberg/numbering';
import { attempt } from '../../../src/core/machine/driver';
import { unpairNat } from '../../../src/core/numbers';
import { forAll, membersOf, recordsOf, runOf } from '../../support/runs';
import { smallSets } from '../../support/set-learners';

const ID = 'friedberg-numbering';
const STAGES = 60;
const ascending = (members) => [...members].sort((a, b) => (a < b ? -1 : 1));

async function built(options, numbered = 'sets') {
  const session = await runOf(ID, { stages: STAGES, ...options });
  const numbering = Friedberg.of(session.run.machine, numbered);
  return { session, rows: numbering.rows, programs: attempt(numbering.stage(STAGES - 1), 1e12).programs };
}

const shelves = fc.array(
  fc.oneof(
    smallSets.map((set) => `{${set}}`),
    smallSets.map((set) => `N - {${set}}`),
  ),
  { minLength: 2, maxLength: 7 },
);

it('lets just the first program for each set keep a follower', () =>
  forAll(shelves, async (shelf) => {
    const { programs } = await built({ shelf: shelf.join('\n') });
    const evened = shelf.map((set) => {
      const members = set.match(/\d/g) ?? [];
      return set.startsWith('N') ? set : members.slice(0, members.length - (members.length % 2)).join();
    });
    const kept = shelf.map((_, e) => programs[e].follower.born < STAGES / 2);
    expect(kept).toEqual(evened.map((set, e) => evened.indexOf(set) === e));
  }));

it('freezes only sets of odd size, each once, and lists those on the shelf', () =>
  forAll(fc.tuple(shelves, fc.integer({ min: 20, max: 999 })), async ([shelf, far]) => {
    const { rows } = await built({ shelf: [...shelf, `{1, 2, ${far}}`].join('\n') });
    const frozen = rows.filter((row) => row.frozen).map((row) => ascending(new Set(row.members())));
    expect(frozen.filter((set) => set.length % 2 === 0)).toEqual([]);
    expect(new Set(frozen.map(String)).size).toBe(frozen.length);
    expect(frozen.map(String)).toEqual(expect.arrayContaining(['0', '3', '0,1,2', '1,3,4', `1,2,${far}`]));
  }));

it('gives each row an index in φ that accepts and lists just its members', async () => {
  const { session, rows, programs } = await built({});
  const { machine } = session.look().observer;
  for (const row of rows.slice(0, 70)) {
    const members = ascending(row.members(row.frozen ? undefined : programs[row.source.e].size));
    expect(membersOf(session, row.index, 24, 3000)).toEqual(members.filter((x) => x < 24));
    expect(ascending(attempt(machine.W(row.index, 50_000), 1e6).members())).toEqual(members);
  }
});

it('keeps every graph single-valued, and drops a second program for one function', async () => {
  const { rows, programs } = await built({ preset: 'functions' }, 'graphs');
  for (const row of rows.filter(({ frozen }) => frozen)) {
    const places = row.members().map((code) => unpairNat(code)[0]);
    expect(new Set(places).size).toBe(places.length);
  }
  expect(programs.slice(0, 4).map(({ follower }) => follower.born < STAGES / 2)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

it('finds out a late duplicate only when its last member comes', async () => {
  const records = recordsOf(await runOf(ID, { preset: 'a late member' }), 'followers');
  const stages = records.filter(({ program }) => program === 1).map(({ stage }) => stage);
  expect(stages.filter((stage) => stage > 5 && stage < 30)).toEqual([]);
  expect(stages.at(-1)).toBe(119);
});

it('draws a frozen row with the one member that it gained', async () => {
  const session = await runOf('friedberg-numbering', { stages: 10 });
  const { rows, cells } = session.run.charts[3].view(session.look(session.run.stepAt({ stage: 8 })));
  const row = rows.findIndex(({ label }) => label.startsWith('F₁₂'));
  const drawn = (style) =>
    cells.filter((cell) => cell.row === row && cell.style === style).map(({ column }) => column);
  expect([drawn('tint'), drawn('solid')]).toEqual([[0, 2, 4, 6], [7]]);
});
