// An automaton as it is drawn in books: round states, an arrow into the start, and curved edges with their letters.
import { Graph, layout } from '@dagrejs/dagre';
import type { KeyEntry, Paint, Shape, View } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { plural, shortened } from '../../../kit/words';
import { wordName } from '../lib/words/languages';
import { LETTERS, NOWHERE } from './automata';
import type { Sketch } from './sketch';

type XY = [x: number, y: number];

/** The height of a letter, and the radii of states with and without a name. */
const [EM, LARGE, SMALL] = [16, 21, 10];
const LOOP = 30;
const MARGIN = 34;

interface Placed {
  width: number;
  height: number;
  centres: Map<number, XY>;
  edges: { from: number; to: number; label: string; points: XY[]; labelAt: XY }[];
}

/** What a step is about: a state, and a merge of it that is refused. */
export interface Focus {
  name: string;
  refusedBy?: string;
}

const radiusOf = ({ name }: Sketch['states'][0]) => (name === undefined ? SMALL : LARGE);
const apart = (a: XY, b: XY) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const along = (a: XY, b: XY, t: number): XY => [a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])];
const bezier = (controls: XY[], t: number): XY =>
  controls.length === 1
    ? controls[0]
    : bezier(
        controls.slice(1).map((point, i) => along(controls[i], point, t)),
        t,
      );
const sampled = (controls: XY[]) => upTo(12).map((i) => bezier(controls, (i + 1) / 12));

/** A smooth curve through the points, from the rim of the first state to the rim of the last. */
function curve(through: XY[], radii: XY): XY[] {
  const at = (i: number) => through[Math.max(0, Math.min(i, through.length - 1))];
  const handle = (i: number, sign: number): XY => [
    at(i)[0] + (sign * (at(i + 1)[0] - at(i - 1)[0])) / 5,
    at(i)[1] + (sign * (at(i + 1)[1] - at(i - 1)[1])) / 5,
  ];
  const points = [
    at(0),
    ...upTo(through.length - 1).flatMap((i) => sampled([at(i), handle(i, 1), handle(i + 1, -1), at(i + 1)])),
  ];
  const leaving = (line: XY[], radius: number) => {
    const first = Math.max(
      1,
      line.findIndex((point) => apart(point, line[0]) > radius + 1),
    );
    return [along(line[0], line[first], radius / apart(line[0], line[first])), ...line.slice(first)];
  };
  return leaving(leaving(points, radii[0]).reverse(), radii[1]).reverse();
}

function loop([x, y]: XY, radius: number): Pick<Placed['edges'][0], 'points' | 'labelAt'> {
  const [side, rim] = [radius / 2, y - radius * 0.87];
  const controls: XY[] = [
    [x - side, rim],
    [x - 2.4 * side, rim - LOOP * 1.1],
    [x + 2.4 * side, rim - LOOP * 1.1],
    [x + side, rim],
  ];
  return { points: [controls[0], ...sampled(controls)], labelAt: [x, rim - LOOP - EM * 0.2] };
}

function place({ states, edges }: Sketch): Placed {
  // Both letters may lead to one state, and then share an arrow.
  const arrows = new Map<string, { from: number; to: number; label: string }>();
  for (const { from, letter, to } of edges)
    arrows.set(`${from} ${to}`, { from, to, label: arrows.has(`${from} ${to}`) ? '0, 1' : String(letter) });
  const radii = new Map(states.map((state) => [state.state, radiusOf(state)]));
  const graph = new Graph().setGraph({
    rankdir: 'LR',
    nodesep: 8,
    edgesep: 20,
    ranksep: 30,
    marginx: MARGIN,
    marginy: EM / 2,
  });
  for (const [state, radius] of radii)
    graph.setNode(`q${state}`, {
      width: 2 * radius,
      height: 2 * radius + (arrows.has(`${state} ${state}`) ? 2 * (LOOP + EM / 2) : 0),
    });
  for (const { from, to } of arrows.values())
    if (from !== to)
      graph.setEdge(`q${from}`, `q${to}`, {
        width: EM,
        height: radii.get(to) === LARGE ? EM * 1.4 : 2,
        labelpos: 'c',
      });
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  // Upside down, so that 0 leads up and 1 leads down.
  const xy = ({ x, y }: { x?: number; y?: number }): XY => [x!, height - y!];
  const centres = new Map(states.map(({ state }) => [state, xy(graph.node(`q${state}`))]));
  const routed = [...arrows.values()].map(({ from, to, label }) => {
    if (from === to) return { from, to, label, ...loop(centres.get(from)!, radii.get(from)!) };
    const route = graph.edge(`q${from}`, `q${to}`);
    const through = [centres.get(from)!, ...route.points!.slice(1, -1).map(xy), centres.get(to)!];
    const middle = through.length >> 1;
    // On a long edge, the layout sets the letter's point a little off the line.
    if (through.length > 3) through[middle] = along(through[middle - 1], through[middle + 1], 0.5);
    const points = curve(through, [radii.get(from)!, radii.get(to)!]);
    // The letter stands on the outside of the bend. In a tree there is room only above.
    const [x, y] = through[middle];
    const side = radii.get(to) === LARGE && y > (through[0][1] + through.at(-1)![1]) / 2 + 1 ? 1 : -1;
    return { from, to, label, points, labelAt: [x, y + side * EM * 0.55] as XY };
  });
  return { width, height, centres, edges: routed };
}

/** The middle of an arc from a to b that keeps as clear as it can of the other states. */
function detour(a: XY, b: XY, { width, height, centres }: Placed): XY {
  const [x, y] = along(a, b, 0.5);
  const others = [...centres.values()].filter((centre) => centre !== a && centre !== b);
  const clearance = (middle: XY) =>
    Math.min(
      1.5 * LARGE,
      ...curve([a, middle, b], [LARGE, LARGE]).flatMap((point) => others.map((other) => apart(point, other))),
    );
  return [36, -36, 64, -64]
    .map((bend) => bend / apart(a, b))
    .map((bend): XY => [
      Math.max(EM, Math.min(width - EM, x - bend * (a[1] - b[1]))),
      Math.max(EM / 2, Math.min(height + EM / 2, y + bend * (a[0] - b[0]))),
    ])
    .reduce((best, middle) => (clearance(middle) > clearance(best) ? middle : best));
}

const MOST_PLACEMENTS = 100;
const placements = new Map<string, Placed>();

/** A layout is slow, and each folding passes through many of the shapes that the one before had. */
function placed(sketch: Sketch): Placed {
  const shape = JSON.stringify([sketch.states.map((each) => [each.state, radiusOf(each)]), sketch.edges]);
  if (placements.has(shape)) return placements.get(shape)!;
  if (placements.size === MOST_PLACEMENTS) placements.delete(placements.keys().next().value!);
  return placements.set(shape, place(sketch)).get(shape)!;
}

const TONES = { red: 'bad', blue: 'c0', plain: 'grey' } as const;

/** Without `isColoured`, it is a finished automaton, and no state stands out. */
export function drawAutomaton(sketch: Sketch, focus?: Focus, isColoured = true): View {
  const placement = placed(sketch);
  const { width, height, centres, edges } = placement;
  const [x0, y0] = centres.get(0)!;
  const shapes: Shape<Paint>[] = [
    {
      id: 'start',
      shape: 'arrow',
      ink: { tone: 'ink' },
      points: [
        [x0 - LARGE - MARGIN + 6, y0],
        [x0 - LARGE, y0],
      ],
    },
    ...edges.map(({ from, to: _, ...edge }): Shape<Paint> => ({
      id: `edge ${from} ${edge.label}`,
      shape: 'arrow',
      ink: { tone: 'ink' },
      ...edge,
    })),
  ];
  for (const each of sketch.states) {
    const { state, name, colour = 'plain', isAccepting, isCut } = each;
    const [x, y] = centres.get(state)!;
    const [id, radius, isFocus] = [
      `state ${state}`,
      radiusOf(each),
      focus !== undefined && name === focus.name,
    ];
    const label = name === undefined ? undefined : shortened(wordName(name), 8);
    const ink = { tone: isColoured ? TONES[colour] : 'ink' } as const;
    shapes.push({
      id,
      shape: 'circle',
      x,
      y,
      radius,
      label,
      ink,
      tint: isColoured && colour !== 'plain',
      doubled: isAccepting,
      bold: isFocus,
    });
    if (isCut)
      shapes.push({
        id: `beyond ${state}`,
        shape: 'label',
        x: x + radius + EM * 0.7,
        y,
        label: '…',
        ink: { tone: 'grey' },
      });
  }
  const [from, to] = [focus?.name, focus?.refusedBy].map(
    (name) => name !== undefined && sketch.states.find((state) => state.name === name),
  );
  if (from && to) {
    const [a, b] = [centres.get(from.state)!, centres.get(to.state)!];
    const labelAt = detour(a, b, placement);
    shapes.push({
      id: 'refused',
      shape: 'arrow',
      ink: { tone: 'warn' },
      dashed: true,
      bold: true,
      label: '✕',
      labelAt,
      points: curve([a, labelAt, b], [LARGE, LARGE]),
    });
  }
  // A curve may swing out past the points that it goes through.
  const inside = ([x, y]: XY): XY => [Math.max(0, Math.min(width, x)), Math.max(0, Math.min(height + EM, y))];
  for (const shape of shapes) if (shape.shape === 'arrow') shape.points = shape.points.map(inside);
  const names = new Map(
    sketch.states.map(({ state, name }, i) => [state, name === undefined ? `(${i})` : wordName(name)]),
  );
  const after = (state: number, letter: number) =>
    names.get(sketch.edges.find((edge) => edge.from === state && edge.letter === letter)?.to ?? NOWHERE);
  const rows = sketch.states.map(({ state, isAccepting, isCut, colour = '' }) => [
    names.get(state)!,
    ...LETTERS.map((letter) => after(state, letter) ?? (isCut ? '…' : 'none')),
    isAccepting ? 'yes' : 'no',
    isColoured ? colour : '',
  ]);
  const hidden = sketch.size - sketch.states.length;
  const key: KeyEntry[] =
    hidden > 0 ? [{ label: `… ${plural(hidden, 'more state')} not drawn`, tone: 'grey' }] : [];
  return {
    kind: 'diagram',
    width,
    height: height + EM,
    em: EM,
    shapes,
    key,
    table: { head: ['state', 'on 0', 'on 1', 'accepting', 'colour'], rows },
  };
}
