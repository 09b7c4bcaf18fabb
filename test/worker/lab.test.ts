import { expect, it } from 'vitest';
import { sceneOf } from '../../src/charts/scene';
import { allEntries } from '../../src/catalog/all';
import { upTo } from '../../src/core/numbers';
import { frameOf } from '../../src/core/run/frame';
import { Lab } from '../../src/worker/lab';
import { runOf } from '../support/runs';

async function frameAt(setting, stage, veil = false) {
  const lab = new Lab();
  const { problems } = await lab.open(setting);
  let frame;
  do frame = await lab.seek({ stage }, veil);
  while (
    frame?.progress.state === 'running' &&
    (await new Promise((resolve) => setTimeout(resolve, 1, true)))
  );
  return { ...frame, problems };
}

const differences = ({ findings }) =>
  Object.fromEntries(
    findings
      .filter(({ title }) => title.startsWith('first'))
      .map(({ title, witness }) => [title, witness.stage]),
  );

const gold = (text) => ({ entry: 'gold-confident', values: { text } });

it('marks where one learner first differs on two texts', async () => {
  const frame = await frameAt({ ...gold('1 2 2 3 3'), versus: gold('2 1 1 4 4') }, 4);
  expect(differences(frame)).toEqual({ 'first different datum': 0, 'first different conjecture': 4 });
  expect(frame.secondTape.data).toEqual([2, 1, 1, 4, 4]);
  expect(frame.charts.map(({ view }) => sceneOf(view, 800, 400, 14).marks.length > 10)).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

it('compares conjectures by term, and not by number', async () => {
  const tree = (body, shelf = '0') => ({
    entry: 'bc-not-confident-tree',
    values: { budget: 'rank', shelf, opponent: `def learner(data):\n  ${body}` },
  });
  const guess = 'return pad(table([1, 2]), 7)';
  expect(differences(await frameAt({ ...tree(guess), versus: tree(`finite([5])\n  ${guess}`) }, 3))).toEqual(
    {},
  );
  expect(
    differences(await frameAt({ ...tree('return 0', 'f = 0'), versus: tree('return 0', 'f = 1') }, 3))[
      'first different conjecture'
    ],
  ).toBe(1);
});

it('finds the first step at which printed and repaired part', async () => {
  const entry = 'bc-not-confident-markers';
  expect(
    differences(await frameAt({ entry, preset: 'the evens', versus: { entry, preset: 'as printed' } }, 9))[
      'first different step'
    ],
  ).toBe(1);
});

it('counts it as a difference when one run fails and the other goes on', async () => {
  const trial = (body) => ({
    entry: 'try-language-learner',
    values: { opponent: `def learner(d): return finite(d) ${body}` },
  });
  const frame = await frameAt({ ...trial(''), versus: trial('if len(d) < 6 else 1 // 0') }, 20);
  expect(frame.findings[0]).toMatchObject({
    title: 'first different ending',
    witness: { stage: 5 },
    text: expect.stringContaining('division by zero'),
  });
});

it('says in which run a mistake is', async () => {
  expect((await frameAt({ ...gold('1'), versus: gold('1 x') }, 0)).problems).toMatchObject([
    { key: 'text', second: true },
  ]);
});

it('asks of a hidden step a question whose answer is in the run', async () => {
  const quizzes = await Promise.all(
    [2, 3].map(async (stage) => (await frameAt(gold('3 3 4 4'), stage, true)).quiz),
  );
  expect(quizzes.map(({ choices, right }) => choices[right])).toEqual(['⟦0⟧', 'another']);
});

it('lets a person be the learner, a move at a time', async () => {
  const play = (moves) =>
    frameAt({ entry: 'bc-not-confident-tree', values: { opponent: `by hand\n${moves}` } }, 9);
  expect((await play('')).question).toMatchObject({
    key: 'opponent',
    text: expect.stringContaining('You have read 0.'),
  });
  expect(await play('table\n1 7 times\n\nsame')).toMatchObject({
    position: { stage: 3 },
    question: { text: expect.stringContaining('1, 0, 0, 0, 0.') },
  });
  expect((await play('table\nx +')).problems[0].full).toMatch(/line 3/);
});

it.each(await allEntries())(
  'hides a step of $id, and says nothing of another stage',
  async ({ id, entry }) => {
    const frame = await frameAt({ entry: id }, Math.min(2, entry.presets[0].pointAt), true);
    expect(frame.veiled).toBe(true);
    expect(frame.question).toBeUndefined();
    if (frame.position.line === 0) expect(frame.sentence).toBe('');
    const lab = new Lab();
    await lab.open({ entry: id });
    await lab.seek({ stage: 0 });
    let moved = await lab.move({ stage: 0, line: 0 }, { unit: 'stage', direction: 1, times: 2 }, true);
    for (let tries = 0; !moved.veiled && tries < 40; tries++)
      moved = await lab.move(moved.position, { unit: 'stage', direction: 1, times: 1 }, true);
    expect(moved.veiled).toBe(true);
    await lab.stop();
  },
);

it('gives nothing away through a comparison while a step is hidden', async () => {
  const frame = await frameAt({ ...gold('1 2 2 3 3'), versus: gold('1 2 2 3 4') }, 4, true);
  expect(differences(frame)).toEqual({});
  expect(frame.findings.map(({ title }) => title)).not.toContain('in B');
});

it('keeps what a hidden step writes off the tape, where no learner answers it', async () => {
  const session = await runOf('bc-not-confident-tree', { stages: 8 });
  const tapeAt = (step, veiled = false) => String(frameOf(session, step, veiled).tape.data);
  const writing = upTo(session.run.length).filter(
    (step) => step > 0 && tapeAt(step) !== tapeAt(step - 1) && frameOf(session, step, true).quiz.ofLines,
  );
  expect(writing.length).toBeGreaterThan(0);
  for (const step of writing) expect(tapeAt(step, true)).toBe(tapeAt(step - 1));
});
