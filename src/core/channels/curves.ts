import { History } from '../trace/history';
import { Variable } from '../trace/variable';
import type { Look, Viewer, Words } from '../trace/look';
import { Series } from '../trace/series';
import { Channel } from '../trace/channel';
import type { Trace } from '../trace/trace';
import type { Axis, Glyph, Ink, KeyEntry, Stroke } from '../trace/views';

export interface CurveLook {
  label: Words;
  ink: Ink;
  stroke?: Stroke;
}

export interface CurvesOptions {
  /** Bounds that are left out follow the data. */
  y: Partial<Axis> & { label: string };
  /** By default, the stage. */
  x?: Partial<Axis> & { label: string };
  /** Which curves are drawn. By default the first twelve. */
  only?: (look: Look) => readonly (string | number)[];
  key?: KeyEntry[];
}

function widen(range: Pick<Axis, 'from' | 'to'>, value: number): void {
  if (!Number.isFinite(value)) return;
  range.from = Math.min(range.from, value);
  range.to = Math.max(range.to, value);
}

/** Named quantities over time: weights, deficiencies, bounds, floors. */
export class Curves extends Channel {
  private readonly series = new Map<string | number, Series>();
  private readonly looks: History<string | number, CurveLook>;
  private readonly marks: Variable<{ x: number; y: number; ink: Ink; glyph: Glyph; label: Words }>;

  constructor(trace: Trace, key = 'curves') {
    super(trace, key);
    this.looks = new History(trace);
    this.marks = new Variable(trace);
  }

  /** Starts a curve, or changes its look from now on. */
  declare(id: string | number, look: CurveLook): void {
    if (!this.series.has(id)) this.series.set(id, new Series(this.trace));
    this.looks.set(id, look);
  }

  /** x must not go down along a curve. Stacked areas need their points at the same x. */
  add(id: string | number, y: number, x = this.trace.stage): void {
    this.series.get(id)!.add(x, y);
  }

  /** A single mark. The latest 100 are drawn. */
  mark(y: number, ink: Ink, glyph: Glyph, label: Words = '', x = this.trace.stage): void {
    this.marks.set({ x, y, ink, glyph, label });
  }

  view(options: CurvesOptions): Viewer {
    return (look) => {
      const lines = (options.only?.(look) ?? this.looks.keys(look.step, 12)).flatMap((id) => {
        const { label, ink, stroke = 'line' } = this.looks.get(id, look.step) ?? {};
        if (label === undefined) return [];
        const series = this.series.get(id)!;
        const points = series.points(series.lengthAt(look.step));
        const last = points.at(-1);
        if (last && !options.x && (stroke === 'step' || stroke === 'dashed'))
          points.push({ x: look.stage, y: last.y, low: last.y, high: last.y });
        return [{ id, label: look.label(label), paint: look.paint(ink!), stroke, points }];
      });
      const marks = this.marks.recent(look.step, 100).map(({ value: { x, y, glyph, ink, label } }) => ({
        x,
        y,
        glyph,
        paint: look.paint(ink),
        label: look.label(label),
      }));
      const x = { from: 0, to: 1 };
      const y = { from: 0, to: 1 };
      for (const mark of marks) {
        x.to = Math.max(x.to, mark.x);
        widen(y, mark.y);
      }
      for (const { points } of lines)
        for (const point of points) {
          x.to = Math.max(x.to, point.x);
          widen(y, point.low);
          widen(y, point.high);
        }
      return {
        kind: 'plot',
        x: options.x ? { ...x, ...options.x } : look.stages,
        y: { ...y, ...options.y },
        lines,
        marks,
        key: options.key,
      };
    };
  }

  *records(look: Look) {
    for (const [id, { length, steps, xs, ys }] of this.series) {
      const curve = look.label(this.looks.get(id)!.label) || String(id);
      for (let i = 0; i < length; i++)
        yield { stage: this.trace.stageOf(steps.at(i)), curve, x: xs.at(i), y: ys.at(i) };
    }
  }
}
