import { expect, it } from 'vitest';
import { litIn } from '../../src/charts/lights';
import { sceneOf } from '../../src/charts/scene';
import { frameOf } from '../../src/core/run/frame';
import { thing } from '../../src/core/trace/things';
import { learnerOf } from '../../src/kit/exercises';
import { runOf } from '../support/runs';

it('lights the cells of the row that a lit hypothesis heads, and of no other', async () => {
  const session = await runOf('gold-not-conservative');
  const scene = sceneOf(frameOf(session, session.run.length - 1).charts[0].view, 640, 400, 13);
  const index = learnerOf(session).indexAt(2);
  const { of: row } = scene.marks.find((mark) => mark.index === index && /row=\S+$/.test(mark.of));
  const cells = scene.marks.filter(({ of }) => /row=\S+ column=/.test(of));
  const own = cells.filter(({ of }) => of.startsWith(`${row} `));
  expect(own.length).toBeGreaterThan(2);
  expect(cells.filter(litIn(scene, 0, [thing.index(index)]))).toEqual(own);
});
