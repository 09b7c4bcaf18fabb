import { sum } from 'd3-array';
import { thing } from '../core/trace/things';
import type { Id, PlotView, Point } from '../core/trace/views';
import { bottomAxis, scaleOf, tickLabel } from './axes';
import type { Scale } from './axes';
import { idsOf, markOf, marksOf } from './identity';
import { boxedText, filled, glyphs, lettered, path, spread, stroked, text, textWidth, widest } from './marks';
import type { Form, Mark, Room, XY } from './marks';

type Line = PlotView['lines'][number] & { id: Id };

const isDotted = ({ stroke }: Line) => stroke === 'dots' || stroke === 'rings';

/** Puts each area on top of those before it. A point's `low` becomes its floor. */
function stacked(lines: Line[]): Line[] {
  const floors = new Map<number, number>();
  return lines.map((line) => {
    if (line.stroke !== 'area') return line;
    const points = line.points.map(({ x, y }): Point => {
      const low = floors.get(x) ?? 0;
      floors.set(x, low + y);
      return { x, y: low + y, low, high: low + y };
    });
    return { ...line, points };
  });
}

function drawLine({ stroke, paint }: Line, points: Point[], x: Scale, y: Scale, radius: number): Form {
  const at = (point: Point, value = point.y): XY => [x.at(point.x), y.at(value)];
  if (stroke === 'dots' || stroke === 'rings')
    return glyphs(
      stroke === 'dots' ? 'dot' : 'ring',
      points.map((p) => at(p)),
      radius,
      paint,
    );
  if (stroke === 'area') {
    const outline = [...points.map((p) => at(p)), ...points.map((p) => at(p, p.low)).reverse()];
    return path([outline], filled(paint, 0.75));
  }
  if (points.length === 1) return glyphs('dot', [at(points[0])], radius, paint);
  const course: XY[] = [];
  points.forEach((point, i) => {
    const across = x.at(point.x);
    if (stroke !== 'line' && i > 0) course.push([across, course.at(-1)![1]]);
    if (point.high > point.low) course.push([across, y.at(point.low)], [across, y.at(point.high)]);
    course.push([across, y.at(point.y)]);
  });
  return path([course], stroked(paint, stroke === 'dashed' ? 1.5 : 2.2, stroke === 'dashed'));
}

function measured(view: PlotView, room: Room) {
  const { font } = room;
  const small = font * 0.9;
  const ids = idsOf(view.lines);
  const lines = stacked(
    view.lines.map((line, i) => ({ ...line, id: ids[i] })).filter((line) => line.points.length > 0),
  );
  const [top, bottom] = [room.y + font * 1.7, room.y + room.height - font * 1.7];
  const labelled = lines.filter((line) => line.label).slice(0, Math.floor((bottom - top) / (font * 0.8)) + 1);
  const size = Math.min(small, (bottom - top + font) / labelled.length / 1.05);
  const margin = Math.min(
    room.width * 0.33,
    widest(
      labelled.map((line) => line.label),
      size,
    ),
  );
  const fractional = lines.some(({ points }) => points.some((point) => point.y % 1 !== 0));
  const y = scaleOf({ fractional, ...view.y }, [bottom - font * 0.4, top], font * 1.8);
  const span =
    room.span ??
    ([
      room.x + widest(y.ticks.map(tickLabel), small) + font * 0.9,
      room.x + room.width - margin - font,
    ] satisfies XY);
  return { lines, labelled, top, bottom, size, y, span };
}

export const plotSpan = (view: PlotView, room: Room): XY => measured(view, room).span;

export function drawPlot(view: PlotView, room: Room): Mark[] {
  const { font } = room;
  const small = font * 0.9;
  const { lines, labelled, top, bottom, size, y, span } = measured(view, room);
  const [left, right] = [span[0] - font * 0.4, span[1]];
  const margin = room.x + room.width - right - font;
  const x = scaleOf(view.x, span, font * 4);
  const radius = Math.max(font * 0.13, Math.min(font * 0.26, (right - left) / (view.x.to - view.x.from) / 2));

  const ends = labelled.map(({ points, stroke }): XY => {
    const last = points.at(-1)!;
    return [x.at(last.x), y.at(stroke === 'area' ? (last.low + last.y) / 2 : last.y)];
  });
  // Labels that are too long for the margin get two lines each, if there is height for that.
  const isLong = labelled.some(({ label }) => textWidth(label, size) > margin * 1.1);
  const pitch = size * (isLong && labelled.length * size * 1.8 < bottom - top + font ? 1.8 : 1.05);
  const heights = spread(
    ends.map((end) => end[1]),
    pitch,
    top - font * 0.7,
    bottom - font * 0.2,
  );
  const labels = labelled.flatMap(({ id, label, paint }, i) =>
    marksOf(thing.curve(id), {
      leader: path([[ends[i], [right + font * 0.6, heights[i]]]], {
        stroke: paint.tone,
        weight: 0.7,
        opacity: 0.4,
        dashed: true,
        index: paint.index,
      }),
      label: boxedText([right + font * 0.8, heights[i]], label, size, [margin, pitch], lettered(paint)),
    }),
  );
  const areFew = sum(lines.filter(isDotted), (line) => line.points.length) <= room.few;
  const curves = lines.flatMap((line) =>
    areFew && isDotted(line)
      ? line.points.map((point) =>
          markOf(thing.point(point.x, point.y, line.id), 'dot', drawLine(line, [point], x, y, radius)),
        )
      : markOf(thing.curve(line.id), 'line', drawLine(line, line.points, x, y, radius)),
  );
  const taken: [XY, number][] = [];
  const marks = (view.marks ?? []).toReversed().flatMap((mark) => {
    const centre: XY = [x.at(mark.x), y.at(mark.y)];
    const half = textWidth(mark.label ?? '', small) / 2;
    const spot: XY = [
      Math.min(Math.max(centre[0], left + half), room.x + room.width - half),
      centre[1] - font,
    ];
    const free =
      mark.label &&
      taken.every(
        ([[tx, ty], th]) => Math.abs(tx - spot[0]) > th + half + 3 || Math.abs(ty - spot[1]) > font,
      );
    if (free) taken.push([spot, half]);
    return marksOf(thing.point(mark.x, mark.y), {
      [mark.glyph]: glyphs(mark.glyph, [centre], mark.glyph === 'dot' ? radius : font * 0.26, mark.paint),
      label:
        !!free &&
        text(...spot, mark.label!, small, { anchor: 'middle', halo: true, ...lettered(mark.paint) }),
    });
  });
  return [
    ...marksOf(thing.axis('y'), {
      label: boxedText(
        [room.x, room.y + font * 0.6],
        view.y.label + (view.y.log ? ' (log scale)' : ''),
        small,
        [right - room.x, 0],
        { fill: 'grey' },
      ),
      ticks: {
        kind: 'path',
        lines: y.ticks.map((tick) => [
          [left, y.at(tick)],
          [right, y.at(tick)],
        ]),
        stroke: 'faint',
        weight: 0.7,
      },
    }),
    ...y.ticks.map((tick) =>
      markOf(
        thing.tick('y', tick),
        'label',
        text(left - font * 0.3, y.at(tick), tickLabel(tick), small, { anchor: 'end', fill: 'grey' }),
      ),
    ),
    ...bottomAxis(x, view.x.label, [left, right], bottom, room),
    ...curves,
    ...labels,
    ...marks,
  ];
}
