import { History, type PlotView, type Point, type Run, type Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import type { Fit, Race } from './learner';

const RUNNERS = 16;
const SAMPLES = 120;

const point = (x: number, y: number): Point => ({ x, y, low: y, high: y });

/** How far each small index fits the data, under the least index that fits each prefix. */
export class Staircase {
  private readonly least: History<number, number>;
  private readonly runners: History<number, { matched: number; refuted: boolean }>;

  constructor(
    run: Run,
    private readonly race: Race,
  ) {
    [this.least, this.runners] = [new History(run), new History(run)];
  }

  update(fits: Fit[]): void {
    const { least, runners } = this.race;
    for (const n of new Set([least.length - 1, ...fits.map((fit) => fit.n)])) this.least.set(n, least[n]);
    for (const [e, runner] of runners.slice(0, RUNNERS).entries()) {
      const before = this.runners.get(e);
      if (before?.matched !== runner.matched || before.refuted !== runner.refuted)
        this.runners.set(e, { ...runner });
    }
  }

  view(printed: boolean): Viewer {
    return (look) => {
      const length = this.least.size(look.step);
      const shown = Math.min(length, SAMPLES);
      const steps = upTo(shown)
        .map((k) => (shown === length ? k : Math.round((k * (length - 1)) / (shown - 1))))
        .map((n) => point(n, this.least.get(n, look.step)!))
        .filter(({ y }) => !printed && Number.isFinite(y));
      const runners = this.runners.keys(look.step).map((e) => ({ e, ...this.runners.get(e, look.step)! }));
      const top = Math.max(
        4,
        ...steps.map(({ y }) => y),
        ...runners.map(({ e, matched }) => (printed || matched > 0 ? e : 0)),
      );
      const right = Math.max(10, length - 1);
      const lines: PlotView['lines'] = runners
        .filter(({ matched }) => matched > 0)
        .map(({ e, matched }) => ({
          label: e < look.observer.machine.shelfSize ? look.title(e) : '',
          paint: look.paint(e),
          stroke: 'dashed',
          points: [point(0, e), point(matched - 1, e)],
        }));
      const reach = Math.min(top, right);
      lines.push(
        printed
          ? {
              label: 'n = e',
              paint: { tone: 'ink' },
              stroke: 'line',
              points: [point(0, 0), point(reach, reach)],
            }
          : { label: '', paint: { tone: 'ink' }, stroke: 'step', points: steps },
      );
      const rises = shown < length ? [] : steps.filter(({ y }, k) => steps[k + 1]?.y > y);
      return {
        kind: 'plot',
        x: { label: 'n', from: 0, to: right },
        y: { label: 'index e', from: 0, to: top },
        lines,
        marks: [
          ...rises.map(({ x, y }) => ({ x, y, paint: look.paint('warn'), glyph: 'ring' as const })),
          ...runners.flatMap(({ e, matched, refuted }) =>
            refuted && e <= top
              ? [{ x: matched, y: e, paint: look.paint('bad'), glyph: 'cross' as const }]
              : [],
          ),
        ],
        key: [
          {
            label: printed ? 'the rules fire from here on' : 'least known to fit f[n]',
            tone: 'ink',
            glyph: 'line',
          },
          { label: 'first wrong value', tone: 'bad', glyph: 'cross' },
          ...(printed ? [] : [{ label: 'empty so far', tone: 'warn', glyph: 'ring' } as const]),
        ],
      };
    };
  }
}
