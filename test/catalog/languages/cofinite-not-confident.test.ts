import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Floors } from '../../../src/catalog/languages/lib/floors';
import { Answers } from '../../../src/catalog/languages/lib/staircase';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { attempt } from '../../../src/core/machine/driver';
import { Machine } from '../../../src/core/machine/machine';
import { parseShelf } from '../../../src/core/texts/parse-program';
import { PeriodicSet } from '../../../src/core/texts/periodic-set';
import { dataOf, findingsOf, forAll, recordsOf, runOf } from '../../support/runs';
import { scripted } from '../../support/set-learners';

const ID = 'cofinite-not-confident';
const layout = {
  whole: PeriodicSet.ALL,
  marker: (a, b) => 1 + Math.max(a, b),
  witness: (w) => w,
  holes: () => [],
};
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
    ([shelf, opening, cycle]) => {
      const machine = Machine.withShelf(parseShelf(shelf.join('\n'), 'set'));
      const answers = new Answers(writtenLearner(scripted(opening, cycle), 'M'), machine);
      const floors = new Floors(machine, answers, layout);
      for (let stage = 0; stage < 60; stage++) {
        const { kind, level } = attempt(floors.next(), 2 ** 40);
        if (kind === 'dip') expect(answers.on(level.text.parent)).toBe(level.n);
      }
      const { n, set, text, alphabet } = floors.levels.find(({ dips }) => dips.at(-1) > 50);
      expect(n).toBe(Math.min(...cycle));
      for (let i = 0; i <= n; i++) expect(set.equals(machine.exact(i))).toBe(false);
      expect(text.items().filter((x) => x >= 0 && !set.has(x))).toEqual([]);
      expect(text.items()).toContain(alphabet.at(10));
    },
  ));

it('keeps raising the floor under a learner that follows the holes', async () => {
  const cases = await Promise.all(
    [60, 200].map(async (stages) => findingsOf(await runOf(ID, { stages })).case),
  );
  expect(cases.map(({ course }) => course)).toEqual(['rising', 'rising']);
  const [early, late] = cases.map(({ text }) => Number(/\d+/.exec(text)));
  expect(late).toBeGreaterThan(early);
});

it('waits for the floor to reach a constant guess, and says when it can', async () => {
  const caseAt = async (index, stages) =>
    findingsOf(await runOf(ID, { opponent: scripted([], [index]), stages })).case;
  expect(await caseAt(40, 500)).toMatchObject({ status: 'early', text: expect.stringContaining('609') });
  expect(await caseAt(12, 120)).toMatchObject({ course: 'stuck', text: expect.stringContaining('L_{12}') });
});

it.each(['confident and wrong', 'a floor gives way'])(
  'finds a recurring wrong index in "%s"',
  async (preset) => {
    expect(findingsOf(await runOf(ID, { preset, stages: 120 })).case.course).toBe('stuck');
  },
);

it('takes a witness back out of the text when a slow program lists it', async () => {
  const session = await runOf(ID);
  const retracted = recordsOf(session, 'oracle').filter(
    ({ lane, event }) => lane.includes('W₂') && event === 'yes',
  );
  expect(retracted[0].stage).toBeGreaterThan(10);
  expect(dataOf(session)).not.toContain(parseInt(retracted.at(-1).lane));
});

it('reports a learner that returns no index', async () => {
  const session = await runOf(ID, { opponent: 'def learner(data):\n    return None' });
  expect([session.state, session.note]).toEqual(['failed', expect.stringContaining('M on 0 returned None')]);
});

it('undoes the lowest floor that an output breaks, even if a higher level finds it', () => {
  const machine = Machine.withShelf([]);
  const opponent = writtenLearner('def learner(data):\n    return 1 if len(data) > 6 else 99', 'M');
  const floors = new Floors(machine, new Answers(opponent, machine), layout);
  const moves = Array.from({ length: 6 }, () => attempt(floors.next(), 2 ** 40));
  const { level, dropped } = moves.find(({ kind }) => kind === 'dip');
  expect([level.n, dropped > 0]).toEqual([1, true]);
});
