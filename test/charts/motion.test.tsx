// @vitest-environment happy-dom
import { render } from '@testing-library/react';
import { expect, it } from 'vitest';
import { MOST_MOVES, motionBetween } from '../../src/charts/motion';
import { Picture } from '../../src/charts/Picture';
import { sceneOf } from '../../src/charts/scene';
import { upTo } from '../../src/core/numbers';
import { bars, branches, grid, lanes, plot, SAMPLES } from './samples';

const scene = (view, few = undefined) => sceneOf(view, 480, 300, 14, few);
const movesOf = (before, after) => motionBetween(scene(before), scene(after)).moves;
const mark = (view, id) => scene(view).marks.find((each) => each.id === id);

const tree = { ...branches, nodes: branches.nodes.map((node, id) => ({ ...node, id })) };
const sapling = { ...tree, nodes: tree.nodes.filter(({ id }) => id !== 4) };

it.each(Object.keys(SAMPLES))('moves nothing in %s while it stays the same', (name) => {
  expect(motionBetween(scene(SAMPLES[name]), scene(SAMPLES[name]))).toBeUndefined();
});

it('grows a bar from its old length, with its number, and a new bar from nothing', () => {
  const before = { ...bars, rows: [bars.rows[0], { ...bars.rows[1], ghost: 0 }] };
  const after = { ...bars, rows: [bars.rows[0], { ...before.rows[1], value: 4 }, bars.rows[2]] };
  const moves = movesOf(before, after);
  expect(moves.get('bar=7 bar')).toMatchObject({
    kind: 'grows',
    from: { width: mark(before, 'bar=7 bar').width },
  });
  expect(moves.get('bar=7 value').by[0]).toBeLessThan(-10);
  expect([...moves.values()].filter(({ from }) => from?.width === 0)).toHaveLength(1);
});

it('glides a marker from where it was, and leaves the rest alone', () => {
  const moved = { ...grid, markers: grid.markers.with(0, { ...grid.markers[0], column: 1 }) };
  const [from, to] = [grid, moved].map((view) => mark(view, 'marker=a ring').x);
  expect([...movesOf(grid, moved)]).toEqual([['marker=a ring', { kind: 'shifts', by: [from - to, 0] }]]);
});

it('sprouts a branch from where its parent was, and bends the others out of its way', () => {
  const moves = movesOf(sapling, tree);
  const [parent] = mark(sapling, 'node=1 dot').centres;
  expect(mark(tree, 'node=1 dot').centres[0]).not.toEqual(parent);
  expect(moves.get('node=4 edge')).toEqual({ kind: 'sprouts', from: [[parent, parent, parent]] });
  expect(moves.get('node=3 edge')).toEqual({ kind: 'bends', from: mark(sapling, 'node=3 edge').lines });
  expect(moves.get('tree paths').from).toEqual(mark(sapling, 'tree paths').lines);
});

it('draws a branch that has gone once more, falling', () => {
  const motion = motionBetween(scene(tree), scene(sapling));
  const { container, rerender } = render(<Picture scene={scene(sapling)} motion={motion} />);
  const falling = [...container.querySelectorAll('.falls')];
  expect(new Set(falling.map((element) => element.getAttribute('data-of')))).toEqual(new Set(['node=4']));
  rerender(<Picture scene={scene(sapling)} />);
  expect(container.querySelector('[class], [style], [data-of="node=4"]')).toBeNull();
});

it('lets nothing fall or sprout when a tree only changes how it is drawn', () => {
  expect(motionBetween(scene(tree), scene(tree, 0))).toBeUndefined();
  expect(motionBetween(scene(tree, 0), scene(tree))).toBeUndefined();
});

it('brings in fresh cells, new ticks and the end of a curve', () => {
  const stale = { ...grid, cells: grid.cells.map((cell) => ({ ...cell, fresh: false })) };
  expect([...movesOf(stale, grid)]).toEqual([['row=target column=1 fresh', { kind: 'appears' }]]);
  const earlier = lanes.lanes.with(0, { ...lanes.lanes[0], ticks: lanes.lanes[0].ticks.slice(1) });
  expect([...movesOf({ ...lanes, lanes: earlier }, lanes)]).toEqual([
    ['lane=4 event=1 tick', { kind: 'pops' }],
  ]);
  const shorter = {
    ...plot,
    lines: plot.lines.map((line) => ({ ...line, points: line.points.slice(0, 5) })),
  };
  const [drawn] = mark(shorter, 'curve=4 line').lines;
  expect(movesOf(shorter, plot).get('curve=4 line').from).toEqual([[...drawn, drawn.at(-1)]]);
});

it('moves nothing where too much would', () => {
  const full = (count) => ({
    kind: 'grid',
    rows: upTo(30).map((i) => ({ label: String(i) })),
    columns: upTo(30).map((i) => ({ label: String(i) })),
    cells: upTo(count).map((k) => ({
      row: Math.floor(k / 30),
      column: k % 30,
      text: '',
      paint: { tone: 'ink' },
      style: 'tint',
    })),
  });
  expect(movesOf(full(0), full(MOST_MOVES)).size).toBe(MOST_MOVES);
  expect(motionBetween(scene(full(0)), scene(full(MOST_MOVES + 1)))).toBeUndefined();
});
