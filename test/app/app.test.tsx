// @vitest-environment happy-dom
import { cleanup, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, it, vi } from 'vitest';
import { App } from '../../src/app/App';
import { Rich } from '../../src/app/common/Rich';
import { setControls, useControls } from '../../src/state/controls';
import { tourOf } from '../../src/state/draft-format';
import { currentDraft, startAnother } from '../../src/state/drafts';
import { currentRoute, navigate } from '../../src/state/navigation';
import { routeOf } from '../../src/state/permalink';
import { Lab } from '../../src/worker/lab';

const workers = vi.hoisted(() => []);

vi.mock('../../src/state/connection', () => ({
  connect(die) {
    workers.push({ die });
    return { lab: new Lab(), close() {} };
  },
}));

vi.stubGlobal('fetch', () => Promise.reject(new Error('There is no server.')));

// Unlike a browser, happy-dom reports the app's own changes of the address back to it.
addEventListener('hashchange', (event) => event.stopImmediatePropagation());

afterEach(() => {
  cleanup();
  setControls(useControls.getInitialState());
  startAnother();
});

const SLOW = { timeout: 20_000 };
const narration = () => document.querySelector('.narration')?.textContent ?? '';
const says = (pattern) => waitFor(() => expect(narration()).toMatch(pattern), SLOW);
const press = (name) => userEvent.click(screen.getByRole('button', { name }));

async function open(link, pattern = /Stage \d+\. ./) {
  navigate(typeof link === 'string' ? routeOf(link) : link);
  render(<App />);
  await says(pattern);
}

it('steps by line, stage and event, with the current line lit', async () => {
  await open('#/gold-confident?preset=a-finite-set&at=0.0', /Stage 0.*the datum is/);
  await userEvent.keyboard('{ArrowRight}');
  await says(/is new, so conjecture №0 \(ℕ\)/);
  expect(document.querySelector('[aria-current=step]').textContent).toContain('not seen before');
  await userEvent.keyboard('{Shift>}{ArrowRight}{/Shift}');
  await says(/^Stage 1.*2 times/);
  await press('Next event');
  await says(/^Stage 2.*№1 \(\{1, 3\}\), the index of the content/);
  await press('Step back');
  await says(/^Stage 2.*the datum is/);
  expect(currentRoute().place.at).toEqual({ stage: 2, line: 0 });
});

it('stays where it is when no event is left', async () => {
  await open('#/gold-confident?preset=a-finite-set&at=30');
  await press('Next event');
  await screen.findByText('There is no further event up to stage 59.');
  expect(narration()).toMatch(/^Stage 30/);
});

it('goes to a typed stage, running on if it must', async () => {
  await open('#/gold-confident?at=0.0');
  await userEvent.type(screen.getByLabelText('Stage'), '{Control>}a{/Control}1,500{Enter}');
  await says(/^Stage 1500/);
});

it('continues the text from the cursor with a datum typed live, and undoes that', async () => {
  await open('#/gold-confident?preset=a-finite-set&at=1');
  await userEvent.type(screen.getByLabelText('Next datum'), '9{Enter}');
  await says(/^Stage 2.*3 times/);
  expect(currentRoute().place.values).toEqual({ text: '3, 1, 9' });
  await userEvent.click(document.body);
  await userEvent.keyboard('{Control>}z{/Control}');
  await says(/^Stage 2.*content/);
});

it('refuses a datum at the field, and keeps it there', async () => {
  await open('#/try-function-learner?at=1');
  await userEvent.type(screen.getByLabelText('Next datum'), '#{Enter}');
  expect((await screen.findByRole('alert')).textContent).toContain('without pauses');
  expect([screen.getByLabelText('Next datum').value, currentRoute().place.values]).toEqual(['#', undefined]);
});

it("keeps a stop's question in the address until it is answered", async () => {
  await open('#/tour/a-taste?stop=3', /What comes next/);
  await userEvent.keyboard('2');
  expect(currentRoute().here).toMatchObject({ chart: 1, ask: true });
  await press('№0 (ℕ)');
  await says(/is new, so conjecture/);
  expect(currentRoute().here.ask).toBeUndefined();
});

it('keeps the last good run, and what was typed, beside a mistake', async () => {
  await open('#/gold-confident?preset=a-finite-set&at=2', /№1 \(\{1, 3\}\)/);
  await press('Set-up');
  const field = await screen.findByRole('textbox', { name: 'Text' }, SLOW);
  await userEvent.type(field, ' oops');
  expect((await screen.findByRole('alert', {}, SLOW)).textContent).toMatch(
    /Column 39: Expected nothing after/,
  );
  expect(field.value).toMatch(/oops$/);
  expect(narration()).toContain('№1 ({1, 3})');
  await userEvent.clear(field);
  await userEvent.type(field, '7 8 7');
  await says(/№1 \(\{7, 8\}\)/);
});

it('shows the program behind an index', async () => {
  await open('#/gold-confident?preset=a-finite-set&at=2');
  await userEvent.click(within(document.querySelector('.narration')).getByRole('button'));
  expect((await screen.findByRole('complementary', { name: 'Inspector' })).textContent).toMatch(
    /№1 \(\{1, 3\}\).*2 numbers1, 3/,
  );
});

it('hides a conjecture until the class has guessed', async () => {
  await open('#/gold-confident?preset=a-finite-set&at=1');
  await userEvent.keyboard('h{Shift>}{ArrowRight}{/Shift}');
  await says(/^Stage 2.*What comes next/);
  expect(document.body.textContent).not.toContain('{1, 3}');
  expect(currentRoute().place.ask).toBe(true);
  await userEvent.keyboard('{PageDown}');
  await says(/^Stage 2.*№1 \(\{1, 3\}\)/);
});

it('restarts a worker that dies, with the scenario intact', async () => {
  await open({
    page: 'entry',
    place: { entry: 'gold-confident', values: { text: '5 6 5' }, at: { stage: 1 } },
  });
  const started = workers.length;
  workers.at(-1).die();
  await userEvent.keyboard('n');
  await says(/№1 \(\{5, 6\}\)/);
  expect(workers).toHaveLength(started + 1);
});

it('has a table behind each chart', async () => {
  await open('#/gold-confident?preset=a-finite-set&at=3');
  await press(/^Show as a table: How often/);
  expect(screen.getAllByRole('row').map((row) => row.textContent)).toEqual([
    'bartimes output',
    '№0 (ℕ)2',
    '№1 ({1, 3}) (current)2',
  ]);
});

it('opens the other stops of a tour, and names the broken ones', async () => {
  const stops = [
    { entry: 'gold-confident', note: '<img src=x> $\\href{javascript:1}{x}$' },
    { at: 3 },
    { entry: 'gone' },
    { entry: 'gold-confident', at: { stage: 7 } },
  ];
  await open({ page: 'tour', tour: { title: 'T', stops }, stop: 0 });
  expect(screen.getByRole('region', { name: 'Tour' }).textContent).toContain('<img src=x>');
  expect(document.querySelector('.guide img, .guide a')).toBeNull();
  for (const message of [/Stop 2 of this tour is broken/, /Stop 3 of this tour is broken.*no entry “gone”/]) {
    await userEvent.keyboard('{PageDown}');
    await screen.findByText(message);
  }
  await userEvent.keyboard('{PageDown}');
  await says(/^Stage 7/);
});

it('builds a tour from steps, reorders it and takes back a removal', async () => {
  await open('#/gold-confident?at=2');
  await userEvent.keyboard('a{Shift>}{ArrowRight}{/Shift}');
  await says(/^Stage 3/);
  for (const name of ['Tour', 'Add stop', 'Tour', 'Your tour']) await press(name);
  await userEvent.type(await screen.findByLabelText('Note for stop 2', {}, SLOW), 'Look');
  await press('Move stop 2 up');
  await press('Remove stop 2');
  await press('Undo that');
  expect(tourOf(currentDraft()).stops).toMatchObject([
    { at: { stage: 3 }, note: 'Look' },
    { at: { stage: 2 } },
  ]);
});

it('looks harder when asked, and keeps that in the link', async () => {
  const shelf =
    'slow:\n    def main(x):\n        for _ in range(100000 * (x == 3)):\n            pass\n        return x';
  const values = { shelf, target: 'x', opponent: 'def learner(data):\n    return 0' };
  await open({ page: 'entry', place: { entry: 'try-function-learner', values, at: { stage: 40 } } });
  const verdict = () => screen.getByText('Ex:').closest('li').textContent;
  expect(verdict()).toMatch(/^cannot tell/);
  await press('Look harder');
  await waitFor(() => expect(verdict()).toMatch(/^holds so far/), SLOW);
  await waitFor(() => expect(currentRoute().place.scrutiny).toBe(4), SLOW);
});

it('shows no run in place of a link whose learner cannot be read', async () => {
  navigate({
    page: 'entry',
    place: { entry: 'break-language-learner', values: { opponent: 'def learner(data)' } },
  });
  render(<App />);
  expect((await screen.findByRole('alert', {}, SLOW)).textContent).toContain('Column 18');
  expect(screen.queryByText(/seeded search/)).toBeNull();
  expect(document.querySelector('.canvas svg')).toBeNull();
});

it.each([
  String.raw`\begin{alignedat}{999999999}a\end{alignedat}`,
  String.raw`\def\a{xxxxxxxxxx}\edef\b{\a\a\a\a\a\a\a\a}\edef\c{\b\b\b\b\b\b\b\b}\c`,
  `${'{'.repeat(990)}x${'}'.repeat(989)}`,
])('shows a formula that would grow without bound as it was typed: %#', (formula) => {
  expect(render(<Rich text={`$${formula}$`} />).container.textContent).toBe(formula);
});

it('sets a formula between double dollars', () => {
  const { container } = render(<Rich text="a $$x$$ b $y$$z$" />);
  expect([container.querySelectorAll('.katex').length, container.textContent.includes('$')]).toEqual([
    3,
    false,
  ]);
});
