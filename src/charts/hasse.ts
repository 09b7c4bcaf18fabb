import { extent, groups, least } from 'd3-array';
import { upTo } from '../core/numbers';
import { Seeded } from '../core/texts/random';
import type { Deduction } from '../core/run/deduction';
import type { DiagramView, Tone } from '../core/trace/views';

const BOX_HEIGHT = 0.46;
const GAP = 0.12;

const STARTS = 8;

export interface PlacedNode {
  criteria: string[];
  x: number;
  y: number;
  /** By its name's length, so that a long name is as legible as a short one. */
  width: number;
}

type Hasse = ReturnType<Deduction['hasse']>;

/** How many nodes overlap, edges cross, and edges pass behind a node; with a little for their length. */
function clutter(nodes: PlacedNode[], covers: Hasse['covers']): number {
  const at = (name: string) => nodes.find(({ criteria }) => criteria[0] === name)!;
  const edges = covers.map(({ below, above }) => [at(below), at(above)]);
  const turn = (a: PlacedNode, b: PlacedNode, c: PlacedNode) =>
    Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  let score = 0;
  for (const a of nodes)
    for (const b of nodes)
      if (a !== b && a.y === b.y && Math.abs(a.x - b.x) < (a.width + b.width) / 2 + GAP) score += 100;
  for (const [a, b] of edges) {
    score += (a.x - b.x) ** 2 / 10;
    for (const [c, d] of edges)
      if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) score += 0.5;
    const slope = (b.x - a.x) / (b.y - a.y);
    for (const { x, y, width } of nodes)
      if (
        y < a.y &&
        y > b.y &&
        Math.abs(a.x + slope * (y - a.y) - x) < (width + Math.abs(slope) * BOX_HEIGHT) / 2 + GAP
      )
        score += 6;
  }
  return score;
}

/** Moves nodes within their levels for as long as that lessens the clutter, and returns what is left of it. */
function tidy(levels: PlacedNode[][], covers: Hasse['covers'], width: number): number {
  const nodes = levels.flat();
  let best = clutter(nodes, covers);
  for (let before = Infinity; best < before;) {
    before = best;
    for (const level of levels)
      for (const node of level)
        for (let x = 0.5; x < width; x += 0.5) {
          const [displaced, from] = [level.find((other) => other.x === x) ?? node, node.x];
          [displaced.x, node.x] = [from, x];
          const score = clutter(nodes, covers);
          if (score < best - 1e-9) best = score;
          else [displaced.x, node.x] = [x, from];
        }
  }
  return best;
}

/** Larger criteria stand higher. */
export function layOut({ nodes, covers }: Hasse): { nodes: PlacedNode[]; width: number; height: number } {
  const depth = (name: string): number =>
    Math.max(0, ...covers.filter(({ below }) => below === name).map(({ above }) => depth(above) + 1));
  const placed = nodes.map((criteria) => ({
    criteria,
    x: 0,
    y: depth(criteria[0]) + 0.5,
    width: 0.3 + 0.08 * Math.max(4, criteria.join(' = ').length),
  }));
  const levels = groups(placed, ({ y }) => y).map(([, level]) => level);
  const width = Math.max(3, ...levels.map((level) => level.length + 1));
  const random = new Seeded(1);
  const attempts = upTo(STARTS).map(() => {
    for (const level of levels)
      random.shuffle(level).forEach((node, i) => (node.x = i + 0.5 + (width - level.length) / 2));
    return { score: tidy(levels, covers, width), xs: placed.map(({ x }) => x) };
  });
  least(attempts, ({ score }) => score)!.xs.forEach((x, i) => (placed[i].x = x));
  const [first, last] = extent(
    placed.flatMap((node) => [node.x - node.width / 2, node.x + node.width / 2]),
  ) as [number, number];
  const used = Math.max(3, last - first + GAP);
  return {
    nodes: placed.map((node) => ({ ...node, x: node.x + (used - first - last) / 2 })),
    width: used,
    height: levels.length,
  };
}

/** `toneOf` colours the chosen criteria. */
export function hasseView(
  hasse: Hasse,
  { nodes, width, height }: ReturnType<typeof layOut>,
  toneOf: (criteria: string[]) => Tone | undefined,
): DiagramView {
  const at = (name: string) => nodes.find(({ criteria }) => criteria[0] === name)!;
  const edges = hasse.covers.map(({ below, above, proper }): DiagramView['shapes'][number] => ({
    shape: 'arrow',
    points: [
      [at(below).x, at(below).y - BOX_HEIGHT / 2],
      [at(above).x + (at(below).x - at(above).x) / 10, at(above).y + BOX_HEIGHT / 2],
    ],
    ink: { tone: proper ? 'ink' : 'grey' },
    dashed: !proper,
  }));
  const boxes = nodes.map(({ criteria, x, y, width: across }): DiagramView['shapes'][number] => {
    const tone = toneOf(criteria);
    const box = { x: x - across / 2, y: y - BOX_HEIGHT / 2, width: across, height: BOX_HEIGHT };
    return {
      shape: 'box',
      ...box,
      label: criteria.join(' = '),
      ink: { tone: tone ?? 'ink' },
      fill: tone && 'solid',
      bold: tone !== undefined,
    };
  });
  return { kind: 'diagram', width, height, shapes: [...edges, ...boxes] };
}
