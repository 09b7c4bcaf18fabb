import { max, sum } from 'd3-array';
import { thing } from '../core/trace/things';
import type { LanesView, PlotView, StackView, View } from '../core/trace/views';
import { drawBars } from './bars';
import { drawDiagram } from './diagram';
import { drawDialogue } from './dialogue';
import { drawGrid } from './grid';
import { drawKey } from './key';
import { drawLanes, lanesSpan } from './lanes';
import { anonymous, marksOf, moveIntoPart, numberRepeats } from './identity';
import { boxedText, joined } from './marks';
import type { Figure, Mark, Room, Scene } from './marks';
import { drawPlot, plotSpan } from './plot';
import { drawTree } from './tree';

const FEW = 100;

const isTimed = (view: View): view is PlotView | LanesView => view.kind === 'plot' || view.kind === 'lanes';

/** Views with one x axis line up, so that a stage can be read down the chart. */
function commonSpan(views: View[], room: Room): Room['span'] {
  const timed = views.filter(isTimed);
  if (new Set(timed.map(({ x }) => `${x.label} ${x.from} ${x.to}`)).size !== 1) return undefined;
  const spans = timed.map((view) => (view.kind === 'plot' ? plotSpan(view, room) : lanesSpan(view, room)));
  return [Math.max(...spans.map(([left]) => left)), Math.min(...spans.map(([, right]) => right))];
}

function drawStack({ parts, across: wanted }: StackView, room: Room): Mark[] {
  const across = wanted && room.width > room.height;
  const gap = room.font * (across ? 1.2 : 0.4);
  const unit =
    ((across ? room.width : room.height) - gap * (parts.length - 1)) / sum(parts, (part) => part.weight);
  const span = across
    ? undefined
    : commonSpan(
        parts.map(({ view }) => view),
        room,
      );
  let offset = 0;
  const drawn = parts.map(({ id, title, weight, view }, i) => {
    const part = across
      ? { ...room, x: room.x + offset, width: weight * unit }
      : { ...room, y: room.y + offset, height: weight * unit };
    const heading = title ? room.font * 1.3 : 0;
    offset += weight * unit + gap;
    const marks = draw(view, {
      ...part,
      y: part.y + heading,
      height: part.height - heading,
      span: isTimed(view) ? span : undefined,
    });
    moveIntoPart(marks, id ?? i);
    const words = boxedText(
      [part.x, part.y + room.font * 0.6],
      title,
      room.font * 0.95,
      [part.width * 0.95, 0],
      {
        bold: true,
      },
    );
    return [...marksOf(thing.part(id ?? i), { title: words }), ...marks];
  });
  return joined(drawn);
}

const DRAW: { [Kind in View['kind']]: (view: Extract<View, { kind: Kind }>, room: Room) => Mark[] } = {
  bars: drawBars,
  plot: drawPlot,
  lanes: drawLanes,
  grid: drawGrid,
  tree: drawTree,
  diagram: drawDiagram,
  dialogue: drawDialogue,
  stack: drawStack,
};

function draw(view: View, room: Room): Mark[] {
  const key = drawKey(view.key ?? [], room);
  // In a very small chart the picture matters more than its legend.
  const keyed = key.height < room.height * 0.28;
  const height = Math.max(room.font * 3.6, room.height - (keyed ? key.height : 0));
  return [...DRAW[view.kind](view as never, { ...room, height }), ...(keyed ? key.marks : [])];
}

/** A chart as a pure function of its data and size. */
export function sceneOf(view: View, width: number, height: number, font: number, few = FEW): Scene {
  const all = draw(view, { x: 1, y: 1, width: width - 2, height: height - 2, font, few });
  const empty = (mark: Mark) =>
    (mark.kind === 'path' && mark.lines.length === 0) ||
    (mark.kind === 'dots' && mark.centres.length === 0) ||
    (mark.kind === 'text' && !mark.text);
  const marks = all.filter((mark) => !empty(mark));
  numberRepeats(marks);
  return { width, height, marks };
}

/** The same picture in as little data as may be, for where nothing moves or is pointed at. */
export const figureOf = (view: View, width: number, height: number, font: number): Figure =>
  anonymous(sceneOf(view, width, height, font, 0));

function lowest(mark: Mark): number {
  if (mark.kind === 'rect') return mark.y + mark.height;
  return mark.kind === 'text'
    ? mark.y + mark.size
    : (max(mark.kind === 'dots' ? mark.centres : mark.lines.flat(), ([, y]) => y) ?? 0);
}

/** For a figure: a chart that does not need all of the height gets less. */
export function snugSceneOf(view: View, width: number, most: number, font: number): Scene {
  const used = max(sceneOf({ ...view, key: [] }, width, most, font, 0).marks, lowest) ?? most;
  const key = drawKey(view.key ?? [], { x: 0, y: 0, width, height: most, font, few: 0 }).height;
  return sceneOf(view, width, Math.min(most, Math.ceil(Math.max(4 * key, used + key + font))), font, 0);
}
