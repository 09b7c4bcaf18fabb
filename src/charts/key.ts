import { thing } from '../core/trace/things';
import type { KeyEntry } from '../core/trace/views';
import { marksOf } from './identity';
import { boxedText, glyphs, path, rect, stroked, textWidth } from './marks';
import type { Box, Form, Mark, Room, XY } from './marks';

function sample({ glyph, tone }: KeyEntry, x: number, y: number, size: number): Form {
  const box: Box = [x, y - size * 0.4, size, size * 0.8];
  if (glyph === 'box') return rect(box, { fill: tone });
  if (glyph === 'ghost' || glyph === 'frame') return rect(box, stroked({ tone }, 1.2, glyph === 'ghost'));
  if (glyph === 'line' || glyph === 'dashed') {
    const [from, to]: XY[] = [
      [x, y],
      [x + size, y],
    ];
    return path([[from, to]], stroked({ tone }, 2, glyph === 'dashed'));
  }
  return glyphs(glyph!, [[x + size / 2, y]], size * 0.27, { tone });
}

/** A legend along the bottom of the room, and the height that it takes. */
export function drawKey(entries: KeyEntry[], room: Room): { marks: Mark[]; height: number } {
  const size = room.font * 0.85;
  let [x, row] = [0, 0];
  const placed = entries.map((entry) => {
    const indent = entry.glyph ? size * 1.4 : 0;
    const width = Math.min(room.width, indent + textWidth(entry.label, size));
    if (x > 0 && x + width > room.width) [x, row] = [0, row + 1];
    x += width + size * 1.2;
    return { entry, indent, row, x: room.x + x - width - size * 1.2 };
  });
  const height = entries.length > 0 ? (row + 1) * size * 1.3 + size * 0.3 : 0;
  const marks = placed.flatMap((place) => {
    const y = room.y + room.height - (row - place.row + 0.5) * size * 1.3;
    const words = boxedText(
      [place.x + place.indent, y],
      place.entry.label,
      size,
      [room.width - place.indent, 0],
      { fill: 'grey' },
    );
    return marksOf(thing.key(place.entry.label), {
      sample: place.entry.glyph && sample(place.entry, place.x, y, size),
      label: words,
    });
  });
  return { marks, height };
}
