import { thing } from '../core/trace/things';
import type { DiagramView } from '../core/trace/views';
import { marksOf } from './identity';
import {
  arrowhead,
  boxedText,
  dots,
  filled,
  glyphs,
  joined,
  lettered,
  path,
  rect,
  stroked,
  text,
  widest,
} from './marks';
import type { Anchor, Box, Form, Mark, Room, XY } from './marks';

/** Shapes with neither id nor label are counted by kind, so that a new box leaves the arrows their names. */
function thingsOf({ shapes }: DiagramView) {
  const counts = new Map<string, number>();
  return shapes.map(({ id, partOf, heads, label, shape }) => {
    if (id !== undefined && heads) return `${thing.axis('x')} ${thing.shape(id)}`;
    if (id !== undefined && partOf !== undefined) return `${thing.shape(partOf)} ${thing.shape(id)}`;
    if (id !== undefined || label) return thing.shape(id ?? label!);
    const count = counts.get(shape) ?? 0;
    counts.set(shape, count + 1);
    return thing.shape(`${shape}#${count}`);
  });
}

/** How many times the chart's own type a diagram that keeps its proportions may grow to. */
const LARGEST = 2.2;

/** The length of a unit each way, the size of labels, and where the origin lies. */
function scaleOf({ width, height, em }: DiagramView, room: Room) {
  const pad = room.font * 0.3;
  const [sx, sy] = [(room.width - 2 * pad) / width, (room.height - 2 * pad) / height];
  if (em === undefined) {
    // Labels shrink with a cramped chart, so that the layout still holds.
    const font = Math.min(room.font, Math.max(9, room.width / 24), Math.max(9, room.height / 12));
    return { sx, sy, font, left: room.x + pad, top: room.y + pad };
  }
  const unit = Math.min(sx, sy, (LARGEST * room.font) / em);
  const [left, top] = [room.x + (room.width - unit * width) / 2, room.y + (room.height - unit * height) / 2];
  return { sx: unit, sy: unit, font: unit * em, left, top };
}

export function drawDiagram(view: DiagramView, room: Room): Mark[] {
  const { sx, sy, font, left, top } = scaleOf(view, room);
  const at = (x: number, y: number): XY => [left + x * sx, top + y * sy];

  const drawn = view.shapes.map((shape): [parts: Record<string, Form | false | undefined>, label: Form[]] => {
    const { ink, dashed, bold, label } = shape;
    const lines = label ? label.split('\n') : [];
    const written = ([x, y]: XY, size: number, anchor: Anchor = 'middle', options = {}) => {
      if (lines.length === 0) return [];
      const width = widest(lines, size);
      const before = { start: 0, middle: width / 2, end: width }[anchor];
      const inside = Math.max(room.x + before, Math.min(x, room.x + room.width - width + before));
      return lines.map((line, i) =>
        text(inside, y + (i - (lines.length - 1) / 2) * size * 1.2, line, size, {
          anchor,
          bold,
          ...lettered(ink),
          ...options,
        }),
      );
    };
    const boxed = (place: XY, space: XY, options: object) =>
      boxedText(place, lines.join(' '), font, space, {
        anchor: 'middle',
        bold,
        ...lettered(ink),
        ...options,
      });
    const outline = stroked(ink, bold ? 2.6 : 1.4, dashed);
    switch (shape.shape) {
      case 'label': {
        const [place, { within, anchor }] = [at(shape.x, shape.y), shape];
        return [
          {},
          within
            ? boxed(place, [within[0] * sx, within[1] * sy], { anchor: anchor ?? 'middle', halo: true })
            : written(place, font, anchor, { halo: true }),
        ];
      }
      case 'mark': {
        const [x, y] = at(shape.x, shape.y);
        return [
          { glyph: glyphs(shape.glyph, [[x, y]], font * 0.3, ink) },
          written([x, y - font * (0.45 + 0.55 * lines.length)], font * 0.9, 'middle', { halo: true }),
        ];
      }
      case 'circle': {
        const [centre, radius] = [at(shape.x, shape.y), shape.radius * sx];
        const inner = radius * 0.8;
        const size = font * Math.min(1, (1.75 * inner) / widest(lines, font));
        return [
          {
            backing: shape.tint && dots([centre], radius, filled(ink, 0.15)),
            outline: dots([centre], radius, outline),
            inner: shape.doubled && dots([centre], inner, outline),
          },
          written(centre, size),
        ];
      }
      case 'box': {
        const [x, y] = at(shape.x, shape.y);
        const [width, height] = [shape.width * sx, shape.height * sy];
        const box: Box = [x, y, width, height, Math.min(5, width / 4, height / 4)];
        const size = Math.min(font, (font * (width - 6)) / widest(lines, font), height / lines.length / 1.15);
        const backing = shape.fill && rect(box, filled(ink, shape.fill === 'tint' ? 0.15 : 1));
        const colour = shape.fill === 'solid' && ink.tone !== 'faint' ? { fill: 'paper' } : {};
        const middle: XY = [x + width / 2, y + height / 2];
        const wraps = size < font * 0.7 && width > font * 4 && height > font * 1.6 * lines.length;
        return [
          { backing, outline: rect(box, outline) },
          wraps
            ? boxed(middle, [width - 6, height], colour)
            : size >= 6
              ? written(middle, size, 'middle', colour)
              : [],
        ];
      }
      default: {
        const points = shape.points.map((point) => at(...point));
        const [a, b] = [points[(points.length - 1) >> 1], points[points.length >> 1]];
        const head = shape.shape === 'arrow' && arrowhead(points.at(-2)!, points.at(-1)!, font * 0.65, ink);
        const level = Math.abs(a[1] - b[1]) < Math.abs(a[0] - b[0]) / 3;
        const middle: XY = [
          (a[0] + b[0]) / 2,
          (a[1] + b[1]) / 2 - (level ? font * (0.2 + 0.5 * lines.length) : 0),
        ];
        return [
          { line: path([points], outline), head },
          written(shape.labelAt ? at(...shape.labelAt) : middle, font * 0.9, 'middle', { halo: true }),
        ];
      }
    }
  });
  const things = thingsOf(view);
  return [
    ...joined(drawn.map(([parts], i) => marksOf(things[i], parts))),
    ...joined(drawn.map(([, label], i) => marksOf(things[i], { label }))),
  ];
}
