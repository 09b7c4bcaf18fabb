import { thing } from '../core/trace/things';
import type { BarsView } from '../core/trace/views';
import { amount, bottomAxis, scaleOf } from './axes';
import { idsOf, markOf, marksOf } from './identity';
import { boxedText, filled, glyphs, gutter, lettered, rect, rule, stroked, text, widest } from './marks';
import type { Box, Mark, Room, XY } from './marks';

export function drawBars(view: BarsView, room: Room): Mark[] {
  const { rows, more, threshold } = view;
  const top = room.y + (threshold ? room.font * 1.3 : 0);
  const floor = room.y + room.height - room.font * 1.7;
  const pitch = Math.min(
    room.font * 2.8,
    (floor - top - (more ? room.font * 1.4 : 4)) / Math.max(1, rows.length),
  );
  const size = Math.min(room.font, pitch * 0.95);
  const texts = rows.map((row) => row.text ?? amount(row.value));
  const labels = rows.map((row) => row.label);
  const labelWidth = gutter(Math.max(room.width * 0.16, widest(labels, size) * 1.05), room, 0.45);
  const left = room.x + labelWidth + size * 1.3;
  const right = room.x + room.width - Math.min(room.width * 0.3, widest(['00', ...texts], size) + size * 0.8);
  const values = rows.flatMap((row) => [row.value, row.ghost ?? 0]).filter(Number.isFinite);
  const to = Math.max(view.reach ?? 1, threshold?.value ?? 0, ...values);
  const x = scaleOf(
    { label: '', from: 0, to, fractional: values.some((value) => value % 1 !== 0) },
    [left, right],
    room.font * 4,
  );

  const ids = idsOf(rows);
  const marks = rows.flatMap((row, i): Mark[] => {
    const y = top + pitch * (i + 0.5);
    const bar = (from: number, until: number, grow = 0): Box => {
      const height = pitch * 0.6 + grow;
      return [x.at(from), y - height / 2, x.at(until) - x.at(from), height];
    };
    const end = x.at(Math.max(row.value, row.ghost ?? 0)) + size * 0.4;
    return marksOf(thing.bar(ids[i]), {
      ghost: !!row.ghost && rect(bar(0, row.ghost, 3), stroked(row.paint, 1, true)),
      pale: !!row.pale && rect(bar(0, row.pale), filled(row.paint, 0.35)),
      bar: rect(bar(row.pale ?? 0, row.value), filled(row.paint)),
      label: boxedText([left - size * 1.3, y], row.label, size, [labelWidth / 1.05, pitch], {
        anchor: 'end',
        bold: row.current,
        ...lettered(row.paint),
      }),
      current: row.current && glyphs('diamond', [[left - size * 0.62, y]], size * 0.24, { tone: 'ink' }),
      value: boxedText([end, y], texts[i], size, [room.x + room.width - end, pitch], {
        bold: row.current,
        index: row.paint.index,
      }),
    });
  });
  if (threshold) {
    const at = x.at(threshold.value);
    const anchor = at > right - room.font * 4 ? 'end' : 'middle';
    marks.push(
      ...marksOf(thing.threshold(), {
        line: { ...rule([at, top], [at, floor], 'ink', 1.3), dashed: true },
        label: text(at, top - room.font * 0.7, threshold.label, room.font * 0.9, { anchor }),
      }),
    );
  }
  if (more) {
    const y = top + pitch * rows.length + room.font * 0.7;
    const space: XY = [room.x + room.width - left - 6, room.font * 1.4];
    const label = boxedText([left + 6, y], more, room.font * 0.9, space, { fill: 'grey' });
    marks.push(...marksOf(thing.more(), { label }));
  }
  return [
    markOf(thing.axis('y'), 'line', rule([left, top], [left, floor])),
    ...marks,
    ...bottomAxis(x, view.axis, [left, right], floor, room),
  ];
}
