// The diagram of an argument, in which each step has its own parts.
import type { Ink, Shape } from '../../core/trace/views';

export type Part = Shape<Ink>;

export const box = (x: number, y: number, width: number, height: number, label: string): Part => ({
  shape: 'box',
  ink: 'ink',
  x,
  y,
  width,
  height,
  label,
});

const stroke =
  (shape: 'line' | 'arrow') =>
  (x1: number, y1: number, x2: number, y2: number, label?: string): Part => ({
    shape,
    ink: 'grey',
    label,
    points: [
      [x1, y1],
      [x2, y2],
    ],
  });

export const arrow = stroke('arrow');
export const link = stroke('line');

export const lit = (part: Part): Part =>
  part.shape === 'box' ? { ...part, ink: 'accent', fill: 'tint' } : { ...part, ink: 'accent', bold: true };

/** The parts of all steps up to this one, with its own lit. */
export const upToStep = (steps: Part[][], step: number): Part[] => [
  ...steps.slice(0, step).flat(),
  ...steps[step].map(lit),
];
