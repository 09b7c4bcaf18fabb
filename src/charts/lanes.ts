import { groups, sum } from 'd3-array';
import { thing } from '../core/trace/things';
import type { LanesView } from '../core/trace/views';
import { bottomAxis, scaleOf } from './axes';
import { idsOf, markOf, marksOf } from './identity';
import {
  boxedText,
  filled,
  glyphs,
  gutter,
  joined,
  lettered,
  rect,
  rule,
  text,
  textWidth,
  widest,
} from './marks';
import type { Box, Mark, Room, XY } from './marks';

function measured({ lanes }: LanesView, room: Room) {
  const floor = room.y + room.height - room.font * 1.7;
  const pitch = Math.min(room.font * 3.4, (floor - room.y) / Math.max(1, lanes.length));
  const size = Math.min(room.font, pitch * 0.95);
  const labels = gutter(
    widest(
      lanes.map((lane) => lane.label),
      size,
    ) * 1.05,
    room,
    0.36,
  );
  const notes = Math.min(
    room.width * 0.25,
    widest(
      lanes.map((lane) => lane.note),
      size * 0.9,
    ),
  );
  const span = room.span ?? ([room.x + labels + size, room.x + room.width - notes - size] satisfies XY);
  return { floor, pitch, size, span };
}

type Tick = LanesView['lanes'][0]['ticks'][0];

const areAlike = (a: Tick, b: Tick) =>
  a.glyph === b.glyph &&
  a.pale === b.pale &&
  a.paint.tone === b.paint.tone &&
  a.paint.index === b.paint.index;

/** Most ticks look like the one before, and then their style is not spelled again. */
function byStyle(ticks: Tick[]) {
  let style = '';
  return groups(ticks, (tick, i) =>
    i > 0 && areAlike(tick, ticks[i - 1])
      ? style
      : (style = `${tick.glyph} ${tick.paint.tone} ${tick.paint.index} ${tick.pale}`),
  );
}

export const lanesSpan = (view: LanesView, room: Room): XY => measured(view, room).span;

export function drawLanes(view: LanesView, room: Room): Mark[] {
  const { lanes, more, x: axis } = view;
  const {
    floor,
    pitch,
    size,
    span: [left, right],
  } = measured(view, room);
  const [labelWidth, noteWidth] = [left - size - room.x, room.x + room.width - right - size];
  const x = scaleOf(axis, [left, right], room.font * 4);
  const radius = Math.min(room.font * 0.32, pitch * 0.25);
  const areFew = sum(lanes, (lane) => lane.ticks.length) <= room.few;

  const ids = idsOf(lanes);
  const marks = lanes.map(({ label, paint, note, ticks }, i): Mark[] => {
    const id = ids[i];
    const roomy = pitch >= size * 2 && ticks.some((tick) => tick.label);
    const y = room.y + pitch * (i + 0.5) + (roomy ? size * 0.4 : 0);
    const lines = pitch - (roomy ? size * 0.4 : 0);
    const bands = ticks
      .filter(({ until }) => until !== undefined)
      .map(({ x: from, until, paint: colour, pale }) => {
        const start = x.at(from);
        const box: Box = [start, y - radius * 1.4, Math.max(2, x.at(until!) - start), radius * 2.8];
        return markOf(thing.event(id, from), 'band', rect(box, filled(colour, pale ? 0.15 : 0.45)));
      });
    const batches = byStyle(ticks).flatMap(([style, batch]) => {
      const { glyph, paint: colour, pale } = batch[0];
      const drawn = (some: typeof ticks) =>
        glyphs(
          glyph,
          some.map((tick): XY => [x.at(tick.x), y]),
          radius,
          colour,
        );
      // Pale ticks share a mark however few they are, or they would darken where they overlap.
      if (areFew && !pale) return batch.map((tick) => markOf(thing.event(id, tick.x), glyph, drawn([tick])));
      const shared = markOf(thing.lane(id), style, drawn(batch));
      if (pale) shared.opacity = 0.3;
      return shared;
    });
    // The newest labels win where there is no room for all.
    let edge = right + size;
    const labels = (roomy ? ticks.filter((tick) => tick.label).reverse() : []).flatMap((tick) => {
      const half = textWidth(tick.label!, size * 0.85) / 2;
      const centre = Math.max(left - size / 2 + half, Math.min(x.at(tick.x), right + size - half));
      if (centre + half > edge + 0.1) return [];
      edge = centre - half - size * 0.4;
      return [
        markOf(
          thing.event(id, tick.x),
          'label',
          text(centre, y - radius * 1.6 - size * 0.5, tick.label!, size * 0.85, {
            anchor: 'middle',
            ...lettered(tick.paint),
          }),
        ),
      ];
    });
    return [
      ...marksOf(thing.lane(id), {
        line: rule([left, y], [right, y]),
        label: boxedText([left - size * 0.8, y], label, size, [labelWidth, lines], {
          anchor: 'end',
          ...lettered(paint),
        }),
      }),
      ...bands,
      ...batches,
      ...labels,
      ...marksOf(thing.lane(id), {
        note:
          !!note &&
          boxedText([right + size * 0.8, y], note, size * 0.9, [noteWidth, lines], { index: paint.index }),
      }),
    ];
  });
  const base = Math.min(floor, room.y + pitch * Math.max(1, lanes.length));
  const rest = more
    ? boxedText([room.x, base + room.font * 0.95], more, room.font * 0.85, [labelWidth, room.font * 1.5], {
        fill: 'grey',
      })
    : [];
  return [
    ...joined(marks),
    ...marksOf(thing.more(), { label: rest }),
    ...bottomAxis(x, axis.label, [left, right], base, room),
  ];
}
