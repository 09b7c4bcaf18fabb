import { expect, it, vi } from 'vitest';
import { textCursorOf } from '../../src/state/acts';
import { fragmentOf, routeOf } from '../../src/state/permalink';
import { RunStore } from '../../src/state/run-store';
import { Lab } from '../../src/worker/lab';

vi.mock('../../src/state/connection', () => ({ connect: () => ({ lab: new Lab(), close() {} }) }));

async function settled(run) {
  do await run.ask(() => new Promise((resolve) => setTimeout(resolve)));
  while (run.state.frame.progress.state === 'running' || run.state.frame.exhibit?.state === 'running');
  return run;
}

function opened(link) {
  const run = new RunStore();
  run.open(routeOf(link).place);
  return settled(run);
}

/** A passage as a link names it, or else the step and its line. */
function whereIs({ state: { place, sheet, frame } }) {
  const cursor = textCursorOf(place, sheet);
  return cursor ? `${cursor.id}.${cursor.paragraph}` : `${frame.step} ${frame.line}`;
}

async function walked(run, direction) {
  const stops = [];
  while (stops.at(-1) !== whereIs(run)) {
    stops.push(whereIs(run));
    await run.walk(direction);
    await settled(run);
  }
  return stops;
}

it.each(['bc-not-confident-tree', 'bc-not-confident-tree?preset=the-learner', 'all-re-partial'])(
  'walks every line and paragraph of %s with one key, and the same way back',
  async (link) => {
    const run = await opened(`#/${link}`);
    const { script, proof } = run.state.sheet;
    const stops = await walked(run, 1);
    const reasons = script.claims.flatMap(({ id, why }) =>
      [0, ...why.map((_, i) => i + 1)].map((i) => `${id}.${i}`),
    );
    expect(stops.slice(0, script.setting.length)).toEqual(script.setting.map(({ id }) => `${id}.0`));
    expect(stops.slice(-reasons.length - 1)).toEqual([...reasons, 'conclusion.0']);
    const construction = stops.slice(script.setting.length, -reasons.length - 1);
    const lines = construction.map((stop) => stop.replace(/^\d+ |\.0$/g, ''));
    expect(new Set(lines)).toEqual(new Set(proof.map(({ key }) => key)));
    expect(await walked(run, -1)).toEqual(stops.toReversed());
  },
);

it('opens a claim from a link, on the evidence in the user’s own set-up', async () => {
  // F = ℕ − {23} agrees with ℕ below 23, and nowhere further.
  const place = { entry: 'all-re-partial', values: { target: 'N', shelf: 'N - {23}' }, claim: 'wrong.2' };
  const run = await opened(fragmentOf({ page: 'entry', place }));
  const { exhibit, charts } = run.state.frame;
  const lit = charts[0].view.parts[1].view.rows.filter(({ paint }) =>
    exhibit.lights.includes(`bar=${paint.index}`),
  );
  expect(whereIs(run)).toBe('wrong.2');
  expect(lit.map(({ ghost }) => ghost)).toEqual([23]);
});

it('offers a preset where the run does not show a claim', async () => {
  const run = await opened('#/bc-not-confident-markers?claim=coinfinite');
  expect(run.state.frame.exhibit).toMatchObject({ state: 'absent', preset: 'the evens' });
});

it('leaves the text for the run at the step that is on screen', async () => {
  const run = await opened('#/bc-not-confident-tree?claim=twins');
  const { step } = run.state.frame;
  run.move({ unit: 'line', direction: 1, times: 1 });
  await settled(run);
  expect([run.state.place.claim, run.state.frame.step, run.state.frame.exhibit]).toEqual([
    undefined,
    step + 1,
    undefined,
  ]);
});

it.each([
  ['at=3.0', /^\d+ grow$/],
  ['claim=twins.99', /^twins\.0$/],
  ['claim=constructor&at=3.0', /^\d+ grow$/],
])('opens %s at a place that exists', async (query, where) => {
  expect(whereIs(await opened(`#/bc-not-confident-tree?${query}`))).toMatch(where);
});

it('goes to the next step of a line that is clicked', async () => {
  const run = await opened('#/bc-not-confident-tree?at=3.0');
  await run.goToLine('list');
  expect((await settled(run)).state.frame).toMatchObject({ line: 'list', position: { stage: 3 } });
  await run.goToLine('learnable');
  expect((await settled(run)).state.frame.exhibit).toMatchObject({ state: 'absent', preset: 'the learner' });
});
