import { groups } from 'd3-array';
import { cluster, stratify } from 'd3-hierarchy';
import { countWhile, upTo } from '../core/numbers';
import { thing } from '../core/trace/things';
import type { TreeView } from '../core/trace/views';
import { bottomAxis } from './axes';
import type { Scale } from './axes';
import { markOf, marksOf } from './identity';
import { boxedText, filled, glyphs, lettered, path, rect, stroked, text, textWidth, widest } from './marks';
import type { Box, Form, Mark, Room, XY } from './marks';

/** In a deep tree, only the depths where something branches or ends get room of their own. */
function depthScale(depths: number[], deepest: number, [left, right]: [number, number], font: number): Scale {
  const stops =
    deepest <= 24
      ? upTo(Math.max(6, deepest) + 1)
      : [...new Set([0, ...depths, deepest])].sort((a, b) => a - b);
  const offsets = [0];
  for (let i = 1; i < stops.length; i++) offsets.push(offsets[i - 1] + Math.min(3, stops[i] - stops[i - 1]));
  const at = (depth: number) => {
    const i = Math.max(
      1,
      countWhile(stops.length, (k) => stops[k] < depth),
    );
    const offset =
      offsets[i - 1] + ((offsets[i] - offsets[i - 1]) * (depth - stops[i - 1])) / (stops[i] - stops[i - 1]);
    return left + ((right - left) * offset) / offsets.at(-1)!;
  };
  const ticks = [0];
  for (const stop of stops)
    if (at(stop) - at(ticks.at(-1)!) > font * (0.9 + 0.55 * String(stop).length)) ticks.push(stop);
  return { at, ticks };
}

function drawBranches({ nodes, axis }: TreeView, room: Room): Mark[] {
  const { font } = room;
  const full = upTo(nodes.length).filter((i) => nodes[i].state !== 'stub');
  const floor = room.y + room.height - font * 1.7;
  const root = stratify<number>()
    .id(String)
    .parentId((i) => (nodes[i].parent < 0 ? null : String(nodes[i].parent)))(full);
  const leaves = root.leaves().map((leaf) => leaf.data);
  const pitch = Math.min(font * 5, (floor - room.y - font * 0.3) / leaves.length);
  const heights = new Float64Array(nodes.length);
  cluster<number>()
    .size([pitch * leaves.length, 1])
    .separation(() => 1)(root)
    .each((node) => (heights[node.data] = (room.y + floor - pitch * leaves.length) / 2 + node.x));
  const size = Math.min(font, pitch * 0.98);
  const legible = size >= font * 0.62;
  const margin = legible
    ? Math.min(
        room.width * 0.36,
        widest(
          leaves.map((i) => nodes[i].label),
          size,
        ),
      )
    : 0;
  const range: [number, number] = [room.x + font * 0.8, room.x + room.width - margin - font * 1.2];
  const forks = root
    .descendants()
    .filter((node) => node.children?.length !== 1)
    .map((node) => nodes[node.data].depth);
  const deepest = Math.max(...forks);
  const x = depthScale(
    forks.flatMap((depth) => [depth, Math.min(deepest, depth + 1)]),
    deepest,
    range,
    font,
  );
  const at = (i: number): XY => [x.at(nodes[i].depth), heights[i]];
  const radius = Math.max(1.3, Math.min(font * 0.3, pitch * 0.4));
  const nodeOf = (i: number) => thing.node(nodes[i].id ?? i);
  /** One part of these nodes: a mark for each in a small tree, and for each style in a large one. */
  const batched = (part: string, indices: number[], draw: (batch: number[]) => Form) =>
    groups(
      indices,
      (i) => `${nodes[i].state} ${nodes[i].bold} ${nodes[i].paint.tone} ${nodes[i].paint.index}`,
    ).flatMap(([style, batch]) =>
      full.length <= room.few
        ? batch.map((i) => markOf(nodeOf(i), part, draw([i])))
        : markOf('tree', `${part} ${style}`, draw(batch)),
    );

  const edge = (i: number): XY[] => [
    at(nodes[i].parent),
    [x.at(nodes[nodes[i].parent].depth + 1), at(i)[1]],
    at(i),
  ];
  const stub = (i: number): XY[] => {
    const [px, py] = at(nodes[i].parent);
    const reach = Math.min(font * 0.6, pitch * 0.45);
    return [
      [px, py],
      [px + reach, py + (nodes[i].edge === '0' ? -reach : reach)],
    ];
  };
  const bold = full.slice(1).filter((i) => nodes[i].bold);
  const marks: Mark[] = [
    // What is translucent shares a mark in any tree, or it would darken where it overlaps.
    ...marksOf('tree', {
      paths: {
        kind: 'path',
        lines: bold.map(edge),
        stroke: 'warn',
        weight: Math.max(4, Math.min(font * 0.75, pitch)),
        opacity: 0.3,
      },
      stubs: {
        kind: 'path',
        lines: upTo(nodes.length)
          .filter((i) => nodes[i].state === 'stub')
          .map(stub),
        stroke: 'grey',
        weight: 1,
        opacity: 0.45,
      },
    }),
    ...batched('edge', full.slice(1), (batch) => {
      const { state, paint } = nodes[batch[0]];
      const style =
        state === 'cut'
          ? { stroke: 'bad' as const, weight: 1.2, dashed: true }
          : stroked(paint, Math.min(2, pitch * 0.6));
      return path(batch.map(edge), style);
    }),
    ...batched('dot', full.length <= 130 && deepest <= 24 ? full : leaves, (batch) => {
      const { state, paint } = nodes[batch[0]];
      return state === 'cut'
        ? glyphs('cross', batch.map(at), radius, { ...paint, tone: 'bad' })
        : glyphs('dot', batch.map(at), radius, paint);
    }),
    ...batched(
      'ring',
      full.filter((i) => nodes[i].ring),
      (batch) => glyphs('ring', batch.map(at), font * 0.34, { tone: 'ink' }),
    ),
  ];
  const isLeaf = new Set(leaves);
  for (const i of legible ? full : []) {
    const { label, paint, bold: strong, state, edge: name, parent } = nodes[i];
    const [nx, ny] = at(i);
    const style = { bold: strong, ...lettered(state === 'cut' ? { ...paint, tone: 'grey' } : paint) };
    if (label && isLeaf.has(i))
      marks.push(
        ...marksOf(nodeOf(i), {
          label: boxedText(
            [nx + font * 0.7, ny],
            label,
            size,
            [room.x + room.width - nx - font * 0.7, pitch],
            {
              halo: true,
              ...style,
            },
          ),
        }),
      );
    else if (label && pitch > font * 1.6 && textWidth(label, size * 0.85) < (x.at(1) - x.at(0)) * 1.2)
      marks.push(
        markOf(
          nodeOf(i),
          'label',
          text(
            Math.max(nx, room.x + textWidth(label, size * 0.85) / 2),
            ny - font * 0.85,
            label,
            size * 0.85,
            {
              anchor: 'middle',
              halo: true,
              ...style,
            },
          ),
        ),
      );
    if (!name || pitch < font * 1.3) continue;
    const [[px, py], [ex, ey]] = edge(i);
    if (
      ex - px > textWidth(name, font * 0.8) + font &&
      (Math.abs(ey - py) > 1 || parent === 0 || deepest <= 12)
    )
      marks.push(
        markOf(
          nodeOf(i),
          'name',
          text((px + ex) / 2, (py + ey) / 2, name, font * 0.8, {
            anchor: 'middle',
            halo: true,
            fill: 'grey',
          }),
        ),
      );
  }
  return [...marks, ...bottomAxis(x, axis, range, floor, room)];
}

/** Each node is a band under its parent, as wide as its mass. */
function drawMasses({ nodes, axis }: TreeView, room: Room): Mark[] {
  const { font } = room;
  const levels = Math.max(4, ...nodes.map((node) => node.depth + 1));
  const [left, top] = [room.x + font * 1.7, room.y + font * 1.2];
  const height = Math.min(font * 3, (room.height - font * 1.2) / levels);
  const unit = (room.x + room.width - left) / nodes[0].mass!;
  const free: number[] = [];
  const bands = nodes.flatMap(
    ({ id, parent, depth, mass = 0, paint, state, label, edge, bold, ring }, i): Mark[] => {
      const [x, y, width] = [parent < 0 ? left : free[parent], top + depth * height, mass * unit];
      free[i] = x;
      if (parent >= 0) free[parent] += width;
      if (width < 0.15) return [];
      const band: Box = [x, y, width > 3 ? width - 1 : width, height - 1.5];
      const size = Math.min(font * 0.9, height * 0.8);
      const words = [label, edge].find((each) => each && textWidth(each, size) < width - 3);
      const solid = state === 'live' && paint.tone !== 'faint';
      return marksOf(thing.node(id ?? i), {
        band: rect(band, filled(paint, state === 'live' ? 1 : 0.15)),
        outline: (bold || ring) && rect(band, { stroke: 'ink', weight: 2 }),
        label:
          !!words &&
          text(x + width / 2, y + (height - 1.5) / 2, words, size, {
            anchor: 'middle',
            fill: solid ? 'paper' : 'ink',
            index: paint.index,
          }),
      });
    },
  );
  const depths = upTo(levels).filter((depth) => depth % Math.ceil(font / height) === 0);
  return [
    markOf(thing.axis('y'), 'label', text(room.x, room.y + font * 0.5, axis, font * 0.9, { fill: 'grey' })),
    ...depths.map((depth) =>
      markOf(
        thing.tick('y', depth),
        'label',
        text(left - font * 0.4, top + (depth + 0.5) * height, String(depth), font * 0.9, {
          anchor: 'end',
          fill: 'grey',
        }),
      ),
    ),
    ...bands,
  ];
}

export function drawTree(view: TreeView, room: Room): Mark[] {
  if (view.nodes.length === 0) return [];
  return view.nodes[0].mass === undefined ? drawBranches(view, room) : drawMasses(view, room);
}
