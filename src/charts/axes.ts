import { format } from 'd3-format';
import { scaleLinear, scaleSymlog } from 'd3-scale';
import { thing } from '../core/trace/things';
import type { Axis } from '../core/trace/views';
import { markOf, marksOf } from './identity';
import { rule, text, textWidth } from './marks';
import type { Mark, Room } from './marks';

export interface Scale {
  at(value: number): number;
  ticks: number[];
}

const [whole, brief, prefixed] = [',.0f', '.3~g', '~s'].map((pattern) => format(pattern));

export function amount(value: number): string {
  if (!Number.isFinite(value)) return value > 0 ? '∞' : '−∞';
  if (Math.abs(value) >= 1000) return whole(value);
  return Number.isInteger(value) && value >= 0 ? String(value) : brief(value);
}

export const tickLabel = (value: number): string =>
  Math.abs(value) >= 10_000 ? prefixed(value) : amount(value);

/** Values beyond the axis are drawn at its end. `spacing` is the least distance between ticks, in pixels. */
export function scaleOf(axis: Axis, range: [number, number], spacing: number): Scale {
  const domain = [axis.from, axis.to > axis.from ? axis.to : axis.from + 1];
  const scale = (axis.log ? scaleSymlog(domain, range) : scaleLinear(domain, range)).clamp(true);
  if (!axis.log) {
    const ticks = scale.ticks(Math.max(2, Math.abs(range[1] - range[0]) / spacing / 1.5));
    return {
      at: scale,
      ticks: axis.fractional ? ticks : ticks.filter(Number.isInteger),
    };
  }
  const ticks = [0];
  for (let power = 1; power <= domain[1]; power *= 10)
    for (const tick of [power, 2 * power, 5 * power])
      if (tick <= domain[1] && Math.abs(scale(tick) - scale(ticks.at(-1)!)) >= spacing * 0.75)
        ticks.push(tick);
  return { at: scale, ticks };
}

/** A horizontal axis along `y`, with its name at the room's right edge. It is 1.7 lines high. */
export function bottomAxis(
  scale: Scale,
  label: string,
  [left, right]: [number, number],
  y: number,
  room: Room,
): Mark[] {
  const size = room.font * 0.9;
  const line = y + room.font * 0.95;
  const edge = Math.min(room.x + room.width, right + textWidth(label, size) + room.font * 2);
  const clear = (tick: number) =>
    scale.at(tick) + textWidth(tickLabel(tick), size) / 2 + size * 0.6 < edge - textWidth(label, size);
  return [
    ...marksOf(thing.axis('x'), {
      line: rule([left, y], [right, y], 'grey'),
      ticks: {
        kind: 'path',
        lines: scale.ticks.map((tick) => [
          [scale.at(tick), y],
          [scale.at(tick), y + 4],
        ]),
        stroke: 'grey',
        weight: 1,
      },
    }),
    ...scale.ticks
      .filter(clear)
      .map((tick) =>
        markOf(
          thing.tick('x', tick),
          'label',
          text(scale.at(tick), line, tickLabel(tick), size, { anchor: 'middle', fill: 'grey' }),
        ),
      ),
    markOf(thing.axis('x'), 'label', text(edge, line, label, size, { anchor: 'end', fill: 'grey' })),
  ];
}
