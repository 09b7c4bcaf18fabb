// Large cells and captions, for diagrams that must be read from the back of a room.
import type { Look } from '../../core/trace/look';
import type { Ink, KeyEntry, Shape, View } from '../../core/trace/views';

/** A cell is a unit wide, with its margin, and this high. */
export const CELL = 1.2;

/** A `dashed` cell is not there yet. */
export type CellLook = 'tint' | 'solid' | 'dashed';

/** The label "⋯" stands for cells that are left out. */
export function cell(
  id: string,
  x: number,
  y: number,
  label: string,
  ink: Ink,
  as: CellLook = 'tint',
): Shape<Ink> {
  if (label === '⋯') return { id, shape: 'label', x: x + 0.45, y: y + CELL / 2, label, ink: 'grey' };
  const style = as === 'dashed' ? { dashed: true } : { fill: as };
  return { id, shape: 'box', x, y, width: 0.9, height: CELL, label, ink, ...style };
}

/** Makes those shapes light up with the one that has that id. */
export const partsOf = (id: string, shapes: Shape<Ink>[]): Shape<Ink>[] =>
  shapes.map((shape) => ({ ...shape, partOf: id }));

/** Words in the middle of the stretch from x, at the height y. */
export const caption = (
  id: string,
  [x, width]: readonly [x: number, width: number],
  y: number,
  label: string,
  ink: Ink,
  bold = false,
): Shape<Ink> => ({ id, shape: 'label', x: x + width / 2, y, within: [width, 1.3], label, ink, bold });

/** A diagram that is 16 units wide. */
export const board = (look: Look, height: number, shapes: Shape<Ink>[], key?: KeyEntry[]): View => ({
  kind: 'diagram',
  width: 16,
  height,
  shapes: shapes.map((shape) => ({ ...shape, ink: look.paint(shape.ink) })),
  key,
});
