import { expect, it } from 'vitest';
import { allEntries } from '../../../src/catalog/all';
import { frameOf } from '../../../src/core/run/frame';
import { reportOf } from '../../../src/core/run/report';
import { run, svg } from '../../../src/library';
import { runOf } from '../../support/runs';

const TRY = 'try-language-learner';
const frameAt = (session, stage) => frameOf(session, session.run.stepAt({ stage }));
const countIn = ({ findings }) => findings.find(({ title }) => title === 'mind changes');

it('gives every tool of the workbench a bench, made of its own parameters', async () => {
  const tools = (await allEntries()).filter(({ entry }) => entry.sources[0] === 'Workbench' || entry.bench);
  expect(tools.length).toBeGreaterThanOrEqual(6);
  for (const { id, entry } of tools) {
    expect(Object.keys(entry.parameters), id).toEqual(expect.arrayContaining(entry.bench));
    expect(entry.parameters[entry.bench[0]].editor, id).toBe('code');
  }
});

it('counts mind changes up to the cursor, however late they come', async () => {
  const values = { text: `5, 5, 2, ${'#, '.repeat(700)}9, (5)*` };
  const session = await runOf(TRY, { ...values, stages: 900 });
  expect([1, 2, 702, 703].map((stage) => countIn(frameAt(session, stage)).text)).toEqual([
    'None so far.',
    '1 so far, at stage 2.',
    '1 so far, at stage 2.',
    '2 so far, the last at stage 703.',
  ]);
  expect(frameAt(session, 800).charts[3].view.lines[0].points.map(({ x, y }) => [x, y])).toEqual([
    [0, 0],
    [2, 1],
    [703, 2],
    [800, 2],
  ]);
  expect(await run(TRY, { values, stages: 900, summary: true })).toMatchObject({
    mindChanges: 2,
    lastChange: 703,
  });
  expect(await run(TRY, { values, stages: 2 })).toMatchObject({ mindChanges: 0, lastChange: 0 });
});

it('counts a change to another index of the same set, and plots a long run in few points', async () => {
  const opponent = 'def start():\n    return 0\ndef step(n, x):\n    return n + 1, pad(0, n // 2 % 2)';
  const session = await runOf(TRY, { opponent, target: 'N', stages: 3000 });
  expect(reportOf(session, true)).toMatchObject({ mindChanges: 1499, lastChange: 2998 });
  const { points } = frameAt(session, 2999).charts[3].view.lines[0];
  expect(points.length).toBeLessThan(500);
  expect(points.filter(({ x, y }) => y !== Math.floor(x / 2))).toEqual([]);
});

it.each([TRY, 'try-function-learner'])('has every monitor of %s in the JSON', async (id) => {
  for (const values of [{}, { text: '1, 2, 0' }])
    for (const summary of [false, true]) {
      const session = await runOf(id, values);
      const board = frameOf(session, session.run.length - 1).charts.flatMap(({ view }) => view.turns ?? []);
      const { findings } = await run(id, { values, summary });
      expect(board.length).toBeGreaterThan(6);
      expect(findings.map(({ title, status }) => [title, status])).toEqual([
        ...board.map(({ speaker, reply }) => [speaker, reply]),
        ['mind changes', 'exact'],
      ]);
    }
});

it('leaves the charts of a comparison their numbers', async () => {
  const chart = (number) => svg(TRY, { versus: TRY, stages: 5, chart: number });
  expect(await chart(4)).toContain('Stage by stage');
  expect(await chart(5)).toContain('Mind changes');
});
