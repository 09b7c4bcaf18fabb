import { expect, it } from 'vitest';
import { fileText, MOST_LIGHTS, readFile, readStop, Unreadable } from '../../src/state/formats';
import { withPanel } from '../../src/state/panels';
import { fragmentOf, routeOf } from '../../src/state/permalink';

const entry = 'gold-confident';

it('writes what is put away in a short link, in one order', () => {
  const hide = withPanel(withPanel(undefined, 'findings', false), 'side', false);
  const route = { page: 'entry', place: { entry, hide } };
  expect(fragmentOf(route)).toBe('#/gold-confident?hide=side+findings');
  for (const gap of ['+', ',', '%20', '%2B'])
    expect(routeOf(`#/gold-confident?hide=side${gap}findings`)).toEqual(route);
  expect(withPanel(['tape'], 'tape', true)).toBeUndefined();
  expect(() => routeOf('#/gold-confident?hide=side+find')).toThrow(Unreadable);
});

it('names the first chart in a link to a passage, which would choose its own', () => {
  const route = { page: 'entry', place: { entry, claim: 'conclusion', chart: 0 } };
  expect(routeOf(fragmentOf(route))).toEqual(route);
});

it('keeps text stops, lights and panels in a link and in a file', () => {
  const stops = [
    { heading: 'Why $x$?', note: '- one\n- two' },
    { note: 'Words alone' },
    { entry, claim: 'conclusion', note: '', hide: ['proof'], lights: ['chart=1 bar=0'] },
  ];
  const tour = { title: 'T', stops };
  for (const read of [routeOf(fragmentOf({ page: 'tour', tour, stop: 0 })), readFile(fileText({ tour }))])
    expect(read.tour.stops.map(readStop)).toEqual(stops);
});

it.each([
  [{ note: 'It has lost its entry', at: { stage: 3 } }, 'entry'],
  [{}, 'entry'],
  [{ heading: 3 }, 'heading'],
  [{ entry, hide: ['all'] }, 'hide.0'],
  [{ entry, lights: Array(MOST_LIGHTS + 1).fill('bar=0') }, 'lights'],
])('says what is wrong with a stop: %#', (stored, key) => {
  expect(readStop(stored).broken).toContain(`“${key}”`);
});
