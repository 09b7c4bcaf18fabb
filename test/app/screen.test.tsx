// @vitest-environment happy-dom
// Panels that are put away, and what a tour's stop does to the screen.
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, it, vi } from 'vitest';
import { App } from '../../src/app/App';
import { setControls, useControls } from '../../src/state/controls';
import { tourOf } from '../../src/state/draft-format';
import { currentDraft, startAnother } from '../../src/state/drafts';
import { currentRoute, navigate } from '../../src/state/navigation';
import { routeOf } from '../../src/state/permalink';
import { Lab } from '../../src/worker/lab';

vi.mock('../../src/state/connection', () => ({ connect: () => ({ lab: new Lab(), close() {} }) }));
vi.stubGlobal('fetch', () => Promise.reject(new Error('There is no server.')));

// Unlike a browser, happy-dom reports the app's own changes of the address back to it.
addEventListener('hashchange', (event) => event.stopImmediatePropagation());

afterEach(() => {
  cleanup();
  setControls(useControls.getInitialState());
  startAnother();
});

const SLOW = { timeout: 20_000 };
const find = (selector) => document.querySelector(selector);
const holds = (selector, pattern) =>
  waitFor(() => expect(find(selector)?.textContent).toMatch(pattern), SLOW);
const dimmed = () => document.querySelectorAll('.large .canvas [opacity]').length;

async function press(...names) {
  for (const name of names) await userEvent.click(await screen.findByRole('button', { name }, SLOW));
}

function open(route) {
  navigate(route);
  render(<App />);
}

const walk = (...stops) => open({ page: 'tour', tour: { title: 'T', stops }, stop: 0 });

const entry = 'gold-confident';

it('puts panels away, and keeps that in the link, in a stop and under another preset', async () => {
  open(routeOf('#/gold-confident?at=12&hide=tape'));
  await holds('.narration', /^Stage 12/);
  const shown = () => ['.small-charts', '.findings', '.tape'].filter(find);
  expect(shown()).toEqual(['.small-charts', '.findings']);
  await press('View', 'Findings', 'Side charts', 'Tape');
  expect(shown()).toEqual(['.tape']);
  await press('Next chart', 'Tour', 'Add stop');
  expect(tourOf(currentDraft()).stops).toMatchObject([{ chart: 1, hide: ['side', 'findings'] }]);
  await userEvent.selectOptions(screen.getByLabelText('Preset'), 'the evens');
  expect(currentRoute().place).toMatchObject({ preset: 'the-evens', hide: ['side', 'findings'] });
});

it('makes a lit side chart the large one though side charts are away, until the stage is left', async () => {
  const at = { stage: 36 };
  walk({ entry, at }, { entry, at, hide: ['side'], lights: ['chart=1 index=6'] });
  await holds('.narration', /^Stage 36/);
  expect([find('.large').dataset.chart, dimmed()]).toEqual(['0', 0]);
  await press('Next stop');
  await waitFor(() => expect(dimmed()).toBeGreaterThan(0), SLOW);
  expect([find('.large').dataset.chart, find('.small-charts')]).toEqual(['1', null]);
  await userEvent.keyboard('{Shift>}{ArrowRight}{/Shift}');
  await holds('.narration', /^Stage 37/);
  expect(dimmed()).toBe(0);
});

it('lights nothing until a question is answered', async () => {
  walk({ entry, at: { stage: 36 }, ask: true, lights: ['bar=0'] });
  await holds('.narration', /What comes next/);
  expect(dimmed()).toBe(0);
  await press('Show the answer');
  await waitFor(() => expect(dimmed()).toBeGreaterThan(0), SLOW);
});

it('opens a stop without a cursor at the first step, and not on the setting', async () => {
  walk({ entry: 'all-re-partial', note: 'Written before proofs had a setting' });
  await holds('.large figcaption', /./);
  expect(find('.narration').textContent).toMatch(/^Stage 0/);
});

it('shows a text stop as a slide, in which markup stays text', async () => {
  const note = 'First <img src=x>\n\nSecond:\n- one\n- *two*\n$$x^2$$\nLast';
  walk({ heading: 'A <b>slide</b>', note }, { entry, at: { stage: 3 } });
  await holds('.slide h1', /^A <b>slide<\/b>$/);
  expect([...find('article > div').children].map((block) => block.className || block.localName)).toEqual(
    'h1 p p ul displayed p'.split(' '),
  );
  expect([find('article img'), find('article li + li em').textContent]).toEqual([null, 'two']);
  await userEvent.keyboard('{ArrowRight}');
  await holds('.narration', /^Stage 3/);
  await userEvent.keyboard('{PageUp}');
  await holds('.slide h1', /slide/);
});

it('writes a text stop, and picks a mark without a pointer', async () => {
  open(routeOf('#/gold-confident?at=36'));
  await holds('.narration', /^Stage 36/);
  await press('Tour', 'Add stop', 'Tour', 'Your tour', 'Add a text stop');
  await userEvent.type(screen.getByLabelText('Heading of stop 2'), 'The end');
  await press('Point at marks');
  await screen.findByRole('option', { name: /^bar 6:/ }, SLOW);
  await userEvent.selectOptions(screen.getByLabelText('Light a mark by name'), '0 bar=6');
  expect(dimmed()).toBeGreaterThan(0);
  await press('Done');
  await screen.findByRole('button', { name: 'Points at 1 mark' });
  expect(currentRoute().tour.stops).toMatchObject([{ lights: ['chart=0 bar=6'] }, { heading: 'The end' }]);
});
