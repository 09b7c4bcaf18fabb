// @vitest-environment happy-dom
import { render } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { svgOf } from '../../src/charts/export/svg';
import { litIn } from '../../src/charts/lights';
import { Picture } from '../../src/charts/Picture';
import { figureOf, sceneOf } from '../../src/charts/scene';
import { upTo } from '../../src/core/numbers';
import { belongsTo, thing } from '../../src/core/trace/things';
import { above, bars, branches, diagram, dialogue, grid, lanes, masses, plot, SAMPLES } from './samples';

const scene = (view) => sceneOf(view, 480, 300, 14);
const idsOf = (marks) => marks.map(({ id }) => id).sort();
const pointed = (view, at) => scene(view).marks.filter(({ of }) => belongsTo(of, at));
const wordsAt = (view, at) => pointed(view, at).flatMap(({ text }) => text ?? []);
const reversed = (view, list) => ({ ...view, [list]: view[list].toReversed() });

/** The thing is drawn elsewhere, by marks with the same ids and words. */
function expectMoved(before, after, at) {
  const [old, now] = [pointed(before, at), pointed(after, at)];
  expect(now).not.toEqual(old);
  expect(idsOf(now)).toEqual(idsOf(old));
  expect(wordsAt(after, at)).toEqual(wordsAt(before, at));
}

describe('a thing keeps its ids', () => {
  it('when bars are reordered', () => {
    expectMoved(bars, reversed(bars, 'rows'), thing.bar(4));
    expectMoved(bars, reversed(bars, 'rows'), thing.bar(bars.rows[2].label));
  });

  it('when an axis grows', () => {
    expectMoved(plot, { ...plot, x: { ...plot.x, to: 12 } }, thing.tick('x', 4));
    expectMoved(plot, { ...plot, y: { ...plot.y, to: 14 } }, thing.tick('y', 4));
    expectMoved(bars, { ...bars, reach: 20 }, thing.threshold());
  });

  it('when the legend is reordered', () => expectMoved(bars, reversed(bars, 'key'), thing.key('ghost')));

  it('when a plot is reordered and rescaled', () => {
    const later = { ...reversed(plot, 'lines'), x: { ...plot.x, to: 20 } };
    for (const at of [thing.curve(7), thing.curve('dots'), thing.point(6, 3, 'dots'), thing.point(6, 10)])
      expectMoved(plot, later, at);
  });

  it('when lanes are reordered', () => {
    for (const at of [thing.lane(4), thing.event(4, 9), thing.event('phases', 4)])
      expectMoved(lanes, { ...lanes, lanes: [lanes.lanes[2], ...lanes.lanes.slice(0, 2)] }, at);
  });

  it('when a grid scrolls', () => {
    const window = (from) => ({
      kind: 'grid',
      rows: upTo(3).map((i) => ({ id: from + i, label: 'f' })),
      columns: upTo(3).map((j) => ({ label: String(from + j) })),
      cells: upTo(9).map((k) => {
        const [row, column] = [Math.floor(k / 3), k % 3];
        return { row, column, text: `${from + row}${from + column}`, paint: { tone: 'ink' }, style: 'tint' };
      }),
    });
    expectMoved(window(0), window(1), thing.cell(2, 1));
    expect(wordsAt(window(1), thing.row(2))).toEqual(['f', '21', '22', '23']);
    expect(wordsAt(window(1), thing.column(1))).toEqual(['1', '11', '21', '31']);
  });

  it.each([branches, masses])('when a tree loses a branch', (tree) => {
    const nodes = tree.nodes.map((node, id) => ({ ...node, id }));
    const pruned = [nodes[0], nodes[2], { ...nodes[6], parent: 1 }];
    expectMoved({ ...tree, nodes }, { ...tree, nodes: pruned }, thing.node(6));
  });

  it('when a diagram gains a shape and is stretched', () => {
    const box = { ...diagram.shapes[0], label: undefined };
    const later = { ...diagram, width: 12, shapes: [box, ...diagram.shapes] };
    for (const at of [thing.shape('calls'), thing.shape('line#0')]) expectMoved(diagram, later, at);
  });

  it('when a dialogue scrolls', () => {
    const after = (count) => ({
      ...dialogue,
      turns: upTo(count).map((i) => ({ ...dialogue.turns[0], says: `question ${i}` })),
    });
    expectMoved(after(20), after(25), thing.turn(18));
    expectMoved({ ...after(3), whole: true }, { ...after(12), whole: true }, thing.turn(2));
  });

  it('when the parts of a stack change places', () => {
    const stack = { ...above, parts: above.parts.map((part, i) => ({ ...part, id: 'ab'[i] })) };
    expectMoved(stack, reversed(stack, 'parts'), thing.part('b', thing.lane('phases')));
  });
});

it('tells the parts of nested stacks apart', () => {
  const stack = (...views) => ({
    kind: 'stack',
    parts: views.map((view) => ({ title: '', weight: 1, view })),
  });
  const saying = (says) => ({ ...dialogue, turns: [{ ...dialogue.turns[1], says }] });
  const view = stack(stack(saying('a'), saying('b')), stack(saying('c'), saying('d')));
  expect(wordsAt(view, thing.part(0, thing.part(1, thing.turn(0))))).toEqual(['M', 'b']);
  expect(wordsAt(view, thing.part(1))).toEqual(['M', 'c', 'M', 'd']);
  expect(wordsAt(view, thing.turn(0))).toHaveLength(8);
});

it('takes no name for the beginning of another', () => {
  const rows = ['a', 'a b', 'a%20b'].map((label) => ({ label, value: 1, paint: { tone: 'ink' } }));
  const view = { ...bars, rows };
  expect(wordsAt(view, thing.bar('a b'))).toEqual(['a b', '1']);
  expect(wordsAt(view, thing.bar('a'))).toEqual(['a', '1']);
});

it('lights a shape with its parts, and never dims a heading', () => {
  const word = (id, more) => ({ id, shape: 'label', x: 1, y: 1, label: id, ink: { tone: 'ink' }, ...more });
  const shapes = [word('row'), word('cell', { partOf: 'row' }), word('head', { heads: true }), word('other')];
  const drawn = scene({ ...diagram, shapes });
  const lit = (id) =>
    drawn.marks.filter(litIn(drawn, 0, [thing.shape(id)])).flatMap(({ text }) => text ?? []);
  expect(lit('row')).toEqual(['row', 'cell', 'head']);
  expect(lit('cell')).toEqual(['cell', 'head']);
});

it('tells namesakes apart', () => {
  const rows = ['a', 'b', 'b'].map((label, value) => ({ label, value, paint: { tone: 'c0', index: 4 } }));
  const values = [4, 'b', '#2'].map((id) => wordsAt({ ...bars, rows }, thing.bar(id))[1]);
  expect(values).toEqual(['0', '1', '2']);
  const twice = { ...diagram, shapes: [...diagram.shapes, ...diagram.shapes] };
  expect(new Set(idsOf(pointed(twice, thing.shape('calls')))).size).toBe(6);
});

it('draws many events as one mark of their lane, whose id stays as they grow', () => {
  const ticked = (count) => ({
    ...lanes,
    lanes: [{ ...lanes.lanes[0], ticks: upTo(count).map((x) => ({ ...lanes.lanes[0].ticks[0], x })) }],
  });
  expect(pointed(ticked(5), thing.event(4, 3))).toHaveLength(1);
  expect(pointed(ticked(500), thing.lane(4))).toHaveLength(4);
  expectMoved(ticked(500), ticked(600), thing.lane(4));
});

it('keeps the element of a marker that moves, and says on it what it is', () => {
  const moved = { ...grid, markers: [{ ...grid.markers[0], column: 1 }], cells: [] };
  const { container, rerender } = render(<Picture scene={scene(grid)} />);
  const ring = () => container.querySelector(`[data-of~="${thing.marker('a')}"]`);
  const [element, x] = [ring(), ring().getAttribute('x')];
  rerender(<Picture scene={scene(moved)} />);
  expect(ring()).toBe(element);
  expect(ring().getAttribute('x')).not.toBe(x);
});

it.each(Object.keys(SAMPLES))('writes no id of %s to a file', (name) => {
  const view = SAMPLES[name];
  expect(svgOf(scene(view), { title: '', permalink: '' })).not.toMatch(/data-of|class=/);
  expect(JSON.stringify(figureOf(view, 480, 280, 13))).not.toMatch(/"(id|of)":/);
});
