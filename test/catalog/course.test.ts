import { expect, it } from 'vitest';
import { ENTRIES } from '../../src/catalog';
import { COURSE, needsOf, nextAfter, prerequisitesOf } from '../../src/catalog/course';
import { allExercises } from '../../src/catalog/exercises';
import { TOURS } from '../../src/catalog/tours';
import { Lab } from '../../src/worker/lab';

const inOrder = COURSE.flatMap(({ entries, further }) => Object.keys({ ...entries, ...further }));

it('holds every entry but the tools, once', () => {
  const results = ENTRIES.filter(({ topic }) => topic !== 'workbench').map(({ id }) => id);
  expect(inOrder.toSorted()).toEqual(results.toSorted());
});

it('puts what an entry needs before it', () => {
  for (const [i, id] of inOrder.entries())
    expect(
      needsOf(id).filter((needed) => !inOrder.slice(0, i).includes(needed)),
      id,
    ).toEqual([]);
});

it('holds every exercise once, and at least two in each lecture', async () => {
  const ids = (await allExercises()).map(({ id }) => id);
  expect(COURSE.flatMap(({ exercises }) => exercises).toSorted()).toEqual(ids.toSorted());
  expect(COURSE.filter(({ exercises }) => exercises.length < 2)).toEqual([]);
});

it.each(COURSE)('gives $id a tour that visits each of its main entries', async ({ tour, entries }) => {
  const visited = (await TOURS.get(tour)()).stops.map(({ entry }) => entry);
  expect(Object.keys(entries).filter((id) => !visited.includes(id))).toEqual([]);
});

it('leads from the first entry through all the main ones', () => {
  const way = [];
  for (let id = 'finite-sets-ex'; id; id = nextAfter(id)) way.push(id);
  expect(way).toEqual(COURSE.flatMap(({ entries }) => Object.keys(entries)));
  expect(nextAfter('totality-reduces-to-self-description')).toBe('mind-change-hierarchy');
  expect(prerequisitesOf(COURSE[4]).map(({ id }) => id)).toEqual([
    'guess-my-set',
    'searching-a-list',
    'self-reference',
  ]);
});

it('tells the page where an entry stands', async () => {
  const lab = new Lab();
  const { bearings } = (await lab.open({ entry: 'gold-not-ex' })).sheet;
  await lab.stop();
  expect(bearings).toMatchObject({
    lecture: { number: 1 },
    needs: [{ id: 'finite-sets-ex', title: 'Guess my set' }],
    next: { id: 'informant-learns-more' },
  });
});
