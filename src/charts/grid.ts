import { thing } from '../core/trace/things';
import type { GridView } from '../core/trace/views';
import { idsOf, markOf, marksOf } from './identity';
import {
  arrowhead,
  boxedText,
  filled,
  fitted,
  lettered,
  path,
  rect,
  stroked,
  text,
  textWidth,
  widest,
} from './marks';
import type { Box, Form, Mark, Room, XY } from './marks';

const MOST_TIERS = 5;
/** In ems. */
const ROW_HEIGHT = 2.6;
const [LARGE_WIDTH, LARGE_ZOOMS] = [30, [1.9, 1.3]];

/**
 * How much taller the rows of a short grid are in a large chart, up to cells that are about square.
 * It depends on the counts alone and has few values, so that rows seldom move as a grid grows.
 */
function zoomOf({ rows, columns }: GridView, { width, font }: Room, height: number): number {
  const most = Math.min(height / rows.length, width / columns.length) / (font * ROW_HEIGHT);
  return (width >= font * LARGE_WIDTH && LARGE_ZOOMS.find((zoom) => zoom <= most)) || 1;
}

/** Names that are wider than their columns take turns on several `tiers`. */
export function drawGrid(view: GridView, room: Room, tiers = 1): Mark[] {
  const { rows, columns, upward } = view;
  const { font } = room;
  const small = font * 0.9;
  const header = font * (0.4 + tiers);
  const caption = upward && view.rowAxis ? font * 1.2 : 0;
  const body = room.height - header - caption;
  const zoom = zoomOf(view, room, body);
  const lettering = Math.sqrt(zoom);
  const height = Math.min(font * ROW_HEIGHT * zoom, body / Math.max(1, rows.length));
  const rowSize = Math.min(small * Math.sqrt(lettering), Math.max(height * 0.95, font * 0.7));
  const labelWidth = Math.min(
    room.width * 0.36,
    widest([...rows.map((row) => row.label), upward ? '' : view.rowAxis], rowSize),
  );
  const axisWidth = view.columnAxis ? textWidth(view.columnAxis, small) : 0;
  const noteWidth = Math.min(
    room.width * 0.25,
    Math.max(
      axisWidth,
      widest(
        rows.map((row) => row.note),
        rowSize,
      ),
    ),
  );
  const left = room.x + labelWidth + font * 0.6;
  const needed =
    widest([...view.cells.map((cell) => cell.text), ...columns.map((column) => column.label)], small) + font;
  const width = Math.min(
    Math.max(font * 4.2, needed) * lettering,
    (room.x + room.width - left - noteWidth - font * 0.5) / Math.max(1, columns.length),
  );
  const top = room.y + (upward ? caption : header);
  const [right, bottom] = [left + width * columns.length, top + height * rows.length];
  const beside = room.x + room.width - right - font * 0.4;
  const centre = (row: number, column: number): XY => [
    left + (column + 0.5) * width,
    upward ? bottom - (row + 0.5) * height : top + (row + 0.5) * height,
  ];
  const box = (row: number, column: number, inset: number, radius?: number): Box => {
    const [x, y] = centre(row, column);
    const [w, h] = [Math.max(1, width - 2 * inset), Math.max(1, height - 2 * inset)];
    return [x - w / 2, y - h / 2, w, h, radius ?? Math.min(3, w / 5)];
  };

  const headings = upward ? bottom + header / 2 : top - header / 2;
  const crowding =
    widest(
      columns.map((column) => column.label),
      small,
    ) / width;
  if (view.named && crowding > tiers && tiers < MOST_TIERS) return drawGrid(view, room, tiers + 1);
  const everyColumn =
    view.named || crowding < 1.05
      ? 1
      : ([2, 5, 10, 20].find((n) => n * width > crowding * width + small * 0.6) ?? 50);
  const everyRow = Math.ceil(rowSize / height / 1.06);
  const rowThings = idsOf(rows).map(thing.row);
  const columnThings = idsOf(columns).map(thing.column);
  const frame: Mark[] = [
    ...columns.flatMap(({ marked }, j): Mark[] =>
      marked
        ? [
            markOf(columnThings[j], 'band', {
              kind: 'rect',
              x: left + j * width,
              y: top,
              width,
              height: bottom - top,
              fill: 'accent',
              opacity: 0.14,
            }),
          ]
        : [],
    ),
    markOf('grid', 'lines', {
      kind: 'path',
      lines: [
        ...[...rows, 0].map((_, i): XY[] => [
          [left, top + i * height],
          [right, top + i * height],
        ]),
        ...[...columns, 0].map((_, j): XY[] => [
          [left + j * width, top],
          [left + j * width, bottom],
        ]),
      ],
      stroke: 'faint',
      weight: 0.6,
    }),
    ...columns.flatMap(({ label, marked, index }, j) =>
      j % everyColumn === 0 || label === '⋯'
        ? [
            markOf(
              columnThings[j],
              'label',
              text(
                centre(0, j)[0],
                headings + ((j % tiers) - (tiers - 1) / 2) * font,
                label,
                everyColumn > 1
                  ? small
                  : Math.min(small, (small * width * tiers) / (textWidth(label, small) + 3)),
                { anchor: 'middle', fill: marked ? 'accent' : 'grey', bold: marked, index },
              ),
            ),
          ]
        : [],
    ),
    ...rows.flatMap(({ label, paint, marked, note }, i) => {
      if ((rows.length - 1 - i) % everyRow !== 0) return [];
      const y = centre(i, 0)[1];
      const style = paint
        ? lettered(paint)
        : { fill: marked || note || !/^\d+$/.test(label) ? ('ink' as const) : ('grey' as const) };
      return marksOf(rowThings[i], {
        label: boxedText([left - font * 0.4, y], label, rowSize, [labelWidth, height], {
          anchor: 'end',
          bold: marked,
          ...style,
        }),
        note: !!note && boxedText([right + font * 0.4, y], note, rowSize, [beside, height], style),
      });
    }),
  ];
  if (view.rowAxis)
    frame.push(
      ...marksOf(thing.axis('y'), {
        label: upward
          ? text(room.x, room.y + font * 0.5, view.rowAxis, small, { fill: 'grey' })
          : boxedText([left - font * 0.4, headings], view.rowAxis, rowSize, [labelWidth, header], {
              anchor: 'end',
              fill: 'grey',
            }),
      }),
    );
  if (view.columnAxis)
    frame.push(
      ...marksOf(thing.axis('x'), {
        label: boxedText([right + font * 0.4, headings], view.columnAxis, small, [beside, header], {
          fill: 'grey',
        }),
      }),
    );

  const backing = ({ row, column, paint, style }: GridView['cells'][number]): Form => {
    if (style === 'tint') return rect(box(row, column, 1), filled(paint, 0.18));
    if (style === 'solid') return rect(box(row, column, 1), filled(paint));
    if (style === 'frame') return rect(box(row, column, 1.5), stroked(paint, 1.3));
    const [x, y] = centre(row, column);
    const stroke: XY[] = [
      [x - width * 0.35, y + height * 0.3],
      [x + width * 0.35, y - height * 0.3],
    ];
    return path([stroke], stroked(paint, 1.3));
  };
  const cells: Mark[] = [];
  for (const cell of view.cells) {
    const { row, column, text: words, paint, style, fresh } = cell;
    const of = `${rowThings[row]} ${columnThings[column]}`;
    if (fresh && style !== 'solid')
      cells.push(markOf(of, 'fresh', rect(box(row, column, 1), { fill: 'warn', opacity: 0.18 })));
    if (style !== 'plain') cells.push(markOf(of, 'backing', backing(cell)));
    const size = Math.min(
      font * lettering,
      height * 0.85,
      Math.max(font * 0.6, (font * (width - 3)) / textWidth(words, font)),
    );
    const isLegible = words && size >= 6 && textWidth(words, size) <= width * 3;
    if (!isLegible) continue;
    const [x, y] = centre(row, column);
    const label = text(x, y, words.length > 2 ? fitted(words, size, width) : words, size, {
      anchor: 'middle',
      bold: fresh || style === 'solid',
      fill: style === 'solid' && paint.tone !== 'faint' ? 'paper' : lettered(paint).fill,
      index: paint.index,
    });
    cells.push(markOf(of, 'text', label));
  }
  const markers = (view.markers ?? []).flatMap(({ id, row, column, paint, from }): Mark[] => {
    const ring = rect(
      box(row, column, 0.5, Math.min(width, height) / 2),
      stroked(paint, Math.max(2, font * 0.18)),
    );
    if (!from || (from[0] === row && from[1] === column)) return marksOf(thing.marker(id), { ring });
    const shift = ([x, y]: XY): XY => (from[1] === column ? [x + width * 0.3, y] : [x, y + height * 0.3]);
    const [start, end] = [shift(centre(...from)), shift(centre(row, column))];
    return marksOf(thing.marker(id), {
      trail: path([[start, end]], stroked(paint, 1.4)),
      head: arrowhead(start, end, font * 0.5, paint),
      ring,
    });
  });
  return [...frame, ...cells, ...markers];
}
