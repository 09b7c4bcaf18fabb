import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { fragmentOf, routeOf } from '../../src/state/permalink';
import { RunStore } from '../../src/state/run-store';
import { Lab } from '../../src/worker/lab';
import { forAll } from '../support/runs';

vi.mock('../../src/state/connection', () => ({ connect: () => ({ lab: new Lab(), close() {} }) }));

const textOf = (run) =>
  run.state.place.values?.text ?? run.state.sheet.fields.find(({ key }) => key === 'text').initial;

/** Waits until the frame is of the place, and the run is at rest. */
async function settled(run) {
  for (;;) {
    await run.ask(async () => undefined);
    const { frame, ran, place, problems } = run.state;
    const isCurrent = JSON.stringify(ran?.values) === JSON.stringify(place.values ?? {});
    if (problems.length > 0 || (isCurrent && frame.progress.state !== 'running')) return run;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

async function opened(place) {
  const run = new RunStore();
  run.open(place);
  return settled(run);
}

const edits = fc.oneof(
  fc.record({ type: fc.constantFrom('1', '7', ' ', ',') }),
  fc.record({ erase: fc.constant(1) }),
  fc.record({ replace: fc.constantFrom('', 'twice', 'ascending', '4, (2)*') }),
  fc.record({ travel: fc.constantFrom('undo', 'redo') }),
);

it('lets undo and redo reach all that was typed, whatever came after it', async () => {
  const run = await opened({ entry: 'gold-confident' });
  const start = run.state;
  await forAll(
    fc.array(edits, { minLength: 5, maxLength: 30 }),
    (moves) => {
      run.undo();
      run.store.setState(start);
      // The model: a text must be kept unless the very next move only typed on, or erased further.
      const kept = new Set([textOf(run)]);
      moves.forEach((move, i) => {
        const text = textOf(run);
        if (move.travel) run[move.travel]();
        else run.edit({ text: move.replace ?? (move.type ? text + move.type : text.slice(0, -1)) });
        const next = moves[i + 1] ?? {};
        if (
          !(move.type && next.type) &&
          !(textOf(run).length < text.length && !move.travel && (next.erase || next.replace === ''))
        )
          kept.add(textOf(run));
      });
      const reached = new Set([textOf(run)]);
      for (const [way, left] of [
        ['redo', 'future'],
        ['undo', 'past'],
      ])
        while (run.state[left].length > 0) {
          run[way]();
          reached.add(textOf(run));
        }
      expect([...kept].filter((text) => !reached.has(text))).toEqual([]);
    },
    300,
  );
  run.close();
});

const actions = fc.oneof(
  fc.nat(600).map((stage) => (run) => run.seek({ stage })),
  fc.nat(300).map((times) => (run) => run.move({ unit: 'stage', direction: 1, times })),
  fc
    .constantFrom('twice', '3, (1, #)*', '5, 6, 5')
    .map((text) => (run) => run.edit({ text }, { at: run.state.place.at ?? { stage: 0 } })),
  fc.constant((run) => run.runTo(3 * run.state.frame.progress.goal + 1)),
  fc.constant((run) => (run.runTo(50_000), run.stop())),
  fc.constant((run) => run.undo()),
  fc.constant((run) => run.lookHarder()),
  fc.nat(250).map((stage) => (run) => run.open({ entry: 'gold-confident', at: { stage } })),
);

it('shows what its link shows to anyone else, at the same length', () =>
  forAll(
    fc.array(actions, { minLength: 2, maxLength: 6 }),
    async (all) => {
      const run = await opened({ entry: 'gold-confident' });
      for (const act of all) {
        act(run);
        await new Promise((resolve) => setTimeout(resolve));
        await settled(run);
      }
      const other = await opened(routeOf(fragmentOf({ page: 'entry', place: run.state.place })).place);
      const [mine, theirs] = [run, other].map(({ state: { frame } }) => ({
        ...frame,
        last: undefined,
        charts: frame.charts.map(({ view }) => view.rows?.map(({ label }) => label)),
        mentions: undefined,
      }));
      expect(mine).toEqual(theirs);
    },
    25,
  ));

const LOOPING = 'def learner(data):\n    while len(data) > 3:\n        pass\n    return 0';

it.each([
  ['with the cursor on the unfinished stage', { values: { opponent: LOOPING } }],
  [
    'in the second run of a comparison',
    { versus: { entry: 'try-language-learner', values: { opponent: LOOPING } } },
  ],
])('stops a learner that loops %s', async (_, setting) => {
  const run = new RunStore();
  run.open({ entry: 'try-language-learner', ...setting, at: { stage: 3 }, budget: 1000 });
  await vi.waitFor(() => expect(run.state.frame?.progress.complete).toBe(3), 20_000);
  run.stop();
  await vi.waitFor(
    () => expect(run.state.frame.progress).toMatchObject({ state: 'paused', stages: 3 }),
    20_000,
  );
  expect(run.state.place).toMatchObject({ stages: 3, at: { stage: 2 } });
});

it('goes to the point of an edited run, where its verdicts settle', async () => {
  const run = await opened({
    entry: 'try-language-learner',
    values: { target: '{1, 2}', text: 'delay 2 until 37' },
  });
  await run.toThePoint();
  // The last mind change is at stage 37, and is out of the second half once there are 74 outputs.
  expect(run.state.place.at).toEqual({ stage: 73 });
});
