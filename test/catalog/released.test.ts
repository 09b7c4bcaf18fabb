// What users have stored must open for ever. Lines are added to the fixtures, and never changed or removed.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadEntry } from '../../src/catalog';
import { allEntries } from '../../src/catalog/all';
import { allExercises } from '../../src/catalog/exercises';
import { TOURS } from '../../src/catalog/tours';
import { presetOf, presetValues } from '../../src/core/run/scenario';
import { Session } from '../../src/core/run/session';
import { readFile, readStop } from '../../src/state/formats';
import { fragmentOf, routeOf } from '../../src/state/permalink';

const fixture = (name) => readFileSync(`test/catalog/fixtures/${name}`, 'utf8');
const presets = fixture('released-presets.txt').trim().split('\n');
const { links, files, tours, exercises } = JSON.parse(fixture('released-state.json'));

const hashOf = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 8);

/** Parameters that an entry gained after its first release, as "id key". Each is pinned on a line of its own. */
const gained = fixture('gained-parameters.txt').split('\n');

/** A link stores only what differs from its preset, so the preset's values are part of its meaning. */
async function pinned(link) {
  const { place } = routeOf(link);
  const entry = await loadEntry(place.entry);
  const values = Object.entries(presetValues(entry, presetOf(entry, place.preset))).sort();
  const isGained = ([key]) => gained.includes(`${place.entry} ${key}`);
  return [
    `${link} ${hashOf(values.filter((value) => !isGained(value)))}`,
    ...values.filter(isGained).map(([key, value]) => `${link} ${key} ${hashOf(value)}`),
  ];
}

it('keeps the meaning of every released preset', async () => {
  const now = new Set((await Promise.all(presets.map((line) => pinned(line.split(' ')[0])))).flat());
  expect(presets.filter((line) => !now.has(line))).toEqual([]);
});

it('has a line in released-presets.txt for every preset', async () => {
  const all = (await allEntries()).flatMap(({ id, entry }) =>
    entry.presets.map(({ name }, i) =>
      fragmentOf({ page: 'entry', place: { entry: id, preset: i > 0 ? name : undefined } }),
    ),
  );
  const missing = (await Promise.all(all.map(pinned))).flat().filter((line) => !presets.includes(line));
  expect(missing.join('\n')).toBe('');
});

it.each(links)('opens a released link to $kind', async ({ link, route, refused }) => {
  expect(routeOf(link)).toEqual(route.tour === 'ten-minutes' ? { ...route, tour: 'a-taste' } : route);
  const places = [route.place, route.place?.versus, route.here, ...(route.tour?.stops ?? [])].filter(Boolean);
  const opening = Promise.all(
    places.map(async (place) => new Session(await loadEntry(place.entry), place).finish(3).state),
  );
  expect(await opening.catch(() => ['refused'])).toSatisfy(
    (states) => !states.includes('failed') && states.includes('refused') === Boolean(refused),
  );
});

it.each(files)('opens a released file %#', (content) => {
  const { limitlab: _version, ...held } = content;
  const { place, tour } = readFile(JSON.stringify(content));
  expect(place ?? { ...tour, stops: tour.stops.map(readStop) }).toEqual(held);
});

it('keeps the names of released tours and exercises', async () => {
  const opened = tours.flatMap((name) =>
    ['', '?stop=2'].map((stop) => routeOf(`#/tour/${name}${stop}`).tour),
  );
  expect([...TOURS.keys()]).toEqual(expect.arrayContaining(opened));
  expect(routeOf('#/tour/ten-minutes').tour).toBe('first-steps');
  expect((await allExercises()).map(({ id }) => id)).toEqual(expect.arrayContaining(exercises));
});
