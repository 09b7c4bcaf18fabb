// What the pictures with degree on their vertical axis share. They are 100 units each way.
import type { DataTable, Ink, KeyEntry, Look, Shape, Tone, View } from '../../../../kit/charts';
import { upTo } from '../../../../kit/mathematics';
import { decimal, gridStep, ONE, type Degree } from '../degrees';

export type Shapes = Shape<Ink>[];

export const [LEFT, RIGHT, TOP, FLOOR] = [11, 99, 9, 84];

export const heightOf = (degree: Degree): number => FLOOR - ((FLOOR - TOP) * degree) / ONE;

export const path = (ink: Ink, ...points: [x: number, y: number][]): Shape<Ink> => ({
  shape: 'line',
  ink,
  points,
});

export const level = (degree: Degree, ink: Ink, from = LEFT, to = RIGHT): Shape<Ink> =>
  path(ink, [from, heightOf(degree)], [to, heightOf(degree)]);

export const labelAt = (text: string, ink: Ink, x: number, y: number, anchor?: 'start' | 'end') => ({
  shape: 'label' as const,
  label: text,
  ink,
  x,
  y,
  anchor,
});

/** Leaves out each degree whose label would run into that of an earlier one. */
export function legible(degrees: readonly Degree[], gap = 0.09 * ONE): Degree[] {
  const kept: Degree[] = [];
  for (const degree of degrees) if (kept.every((other) => Math.abs(other - degree) >= gap)) kept.push(degree);
  return kept;
}

/** The axis, labelled at those degrees and at its ends, where there is room. */
export const degreeAxis = (degrees: readonly Degree[]): Shapes => [
  path('grey', [LEFT, TOP], [LEFT, FLOOR], [RIGHT, FLOOR]),
  ...legible([...degrees, ONE, 0]).map((degree) =>
    labelAt(decimal(degree), 'grey', LEFT - 1.5, heightOf(degree), 'end'),
  ),
];

/** A ruler for the grid with that many digits. Beyond two, its marks run together. */
export function ruler(digits: number, x: number): Shapes {
  if (digits > 2)
    return [{ shape: 'box', ink: 'grey', fill: 'solid', x, y: TOP, width: 1, height: FLOOR - TOP }];
  return upTo(10 ** digits).map((i) => level((i + 1) * gridStep(digits), 'grey', x, x + 1.2));
}

export const picture = (look: Look, shapes: Shapes, table: DataTable, key?: KeyEntry[]): View => ({
  kind: 'diagram',
  width: 100,
  height: 100,
  shapes: shapes.map((shape) => ({ ...shape, ink: look.paint(shape.ink) })),
  table,
  key,
});

export const band = (from: Degree, to: Degree, ink: Tone, x = LEFT, width = RIGHT - LEFT) => ({
  shape: 'box' as const,
  ink,
  x,
  width,
  y: heightOf(to),
  height: heightOf(from) - heightOf(to),
});
