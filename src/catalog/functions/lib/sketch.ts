import type { Ink, KeyEntry, Look, Shape, View } from '../../../kit/charts';

type Position = [x: number, y: number];

/** A diagram being drawn. An `id` is what a shape is known by from step to step. */
export class Sketch {
  private readonly shapes: Shape<Ink>[] = [];

  box(
    id: string,
    [x, y, width, height]: [...Position, width: number, height: number],
    label: string,
    ink: Ink,
    style: 'tint' | 'dashed' | 'bold' = 'tint',
  ): void {
    const finish = style === 'tint' ? { fill: style } : { [style]: true };
    this.shapes.push({ id, shape: 'box', x, y, width, height, label, ink, ...finish });
  }

  label(id: string, [x, y]: Position, label: string, ink: Ink = 'grey'): void {
    this.shapes.push({ id, shape: 'label', x, y, label, ink });
  }

  line(ink: Ink, ...points: Position[]): void {
    this.shapes.push({ shape: 'line', points, ink });
  }

  arrow(style: { ink: Ink; label?: string; dashed?: boolean }, ...points: Position[]): void {
    this.shapes.push({ shape: 'arrow', points, ...style });
  }

  view(look: Look, width: number, height: number, key?: KeyEntry[]): View {
    const shapes = this.shapes.map((shape) => ({ ...shape, ink: look.paint(shape.ink) }));
    return { kind: 'diagram', width, height, shapes, key };
  }
}
