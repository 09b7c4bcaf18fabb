import { Variable } from '../../../../kit/charts';
import type { History, Look, PlotView, Trace, Viewer } from '../../../../kit/charts';

const BANDS = 6;
/** Lighter curves go without a name. */
const NAMED = 0.02;

/** The weights of the heaviest few indices, round by round. */
export class VoteWeights {
  readonly shares: Map<number, number>[] = [];
  /** The greatest weight of each index, with later rounds counting for more. */
  private peaks = new Map<number, number>();
  private readonly shown: Variable<{ rounds: number; drawn: number[] }>;

  constructor(trace: Trace) {
    this.shown = new Variable(trace);
  }

  add(shares: Map<number, number>): void {
    const { peaks } = this;
    const rounds = this.shares.push(shares);
    for (const [e, part] of shares) peaks.set(e, Math.max(peaks.get(e) ?? 0, part * rounds));
    this.peaks = new Map([...peaks].sort((a, b) => b[1] - a[1]).slice(0, BANDS));
    this.shown.set({ rounds, drawn: [...this.peaks.keys()].sort((a, b) => a - b) });
  }

  readonly bands: Viewer = (look) => {
    const { frame, curves } = this.at(look);
    return {
      ...frame,
      lines: curves.map(({ e, points }) => ({
        label: look.title(e),
        paint: look.paint(e),
        stroke: 'area',
        points,
      })),
    };
  };

  /** Each curve is grey from the round in which its index was put out. */
  lines(outSince: History<number, number>): Viewer {
    return (look) => {
      const { frame, curves } = this.at(look);
      const [lines, marks]: [PlotView['lines'], PlotView['marks']] = [[], []];
      for (const { e, points } of curves) {
        const [out, paint] = [outSince.get(e, look.step), look.paint(e)];
        const label = points.at(-1)!.y < NAMED ? '' : look.title(e);
        lines.push({ label: out ? '' : label, paint, stroke: 'line', points: points.slice(0, out) });
        if (!out) continue;
        lines.push({
          label,
          paint: { ...paint, tone: 'grey' },
          stroke: 'line',
          points: points.slice(out - 1),
        });
        const { x, y } = points[out - 1];
        marks.push({ x, y, paint: look.paint('bad'), glyph: 'cross', label: label && y > 0.15 ? 'out' : '' });
      }
      return { ...frame, lines, marks };
    };
  }

  private at(look: Look) {
    const { rounds = 0, drawn = [] } = this.shown.at(look.step) ?? {};
    const curves = drawn.map((e) => ({
      e,
      points: this.shares.slice(0, rounds).map((shares, i) => {
        const y = shares.get(e) ?? 0;
        return { x: i + 1, y, low: y, high: y };
      }),
    }));
    const x = { label: 'round', from: 1, to: Math.max(10, rounds) };
    return { frame: { kind: 'plot', x, y: { label: 'weight', from: 0, to: 1 } } as const, curves };
  }
}
