import { Variable } from '../trace/variable';
import type { Look, Viewer } from '../trace/look';
import { Channel } from '../trace/channel';
import type { Trace } from '../trace/trace';
import type { Ink, KeyEntry, Shape } from '../trace/views';

/** A function is called when the picture is shown, and must read only values that no longer change. */
export type Drawing = Shape<Ink>[] | ((look: Look) => Shape<Ink>[]);

/** A free picture of boxes, arrows and labels, redrawn as the proof goes. */
export class Diagram extends Channel {
  private readonly drawings: Variable<Drawing>;

  constructor(trace: Trace, key = 'diagram') {
    super(trace, key);
    this.drawings = new Variable(trace);
  }

  /** Replaces the picture. */
  draw(drawing: Drawing): void {
    this.drawings.set(drawing);
  }

  /** The `width` × `height` units are stretched over the chart. Text keeps its size. */
  view(width: number, height: number, key?: KeyEntry[]): Viewer {
    return (look) => {
      const drawing = this.drawings.at(look.step) ?? [];
      const shapes = (typeof drawing === 'function' ? drawing(look) : drawing).map((shape) => ({
        ...shape,
        ink: look.paint(shape.ink),
        label: look.label(shape.label ?? ''),
      }));
      return { kind: 'diagram', width, height, shapes, key };
    };
  }

  /** A picture adds nothing to the steps that it illustrates. */
  records() {
    return [];
  }
}
