import { Curves, History } from '../../../kit/charts';
import type { Followed, Ink, PlotView, Point, Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { hyp } from '../../../kit/words';
import type { learner } from './learner';

const CANDIDATES = 16;
const SAMPLES = 120;

const point = (x: number, y: number): Point => ({ x, y, low: y, high: y });

/** How far each small index fits the data, under the least index that fits each prefix. */
function staircase(moves: Followed<typeof learner>, printed: boolean): Viewer {
  const leasts = new History<number, number>(moves.run);
  const matches = new History<number, { matched: number; refuted: boolean }>(moves.run);
  moves.on({
    fits({ search, fits }) {
      const { least } = search;
      for (const n of new Set([least.length - 1, ...fits.map((fit) => fit.n)])) leasts.set(n, least[n]);
      for (const { index, length, wrong } of search.matches.slice(0, CANDIDATES)) {
        const before = matches.get(index);
        if (before?.matched !== length || before.refuted !== wrong)
          matches.set(index, { matched: length, refuted: wrong });
      }
    },
  });
  return (look) => {
    const length = leasts.size(look.step);
    const shown = Math.min(length, SAMPLES);
    const steps = upTo(shown)
      .map((k) => (shown === length ? k : Math.round((k * (length - 1)) / (shown - 1))))
      .map((n) => point(n, leasts.get(n, look.step)!))
      .filter(({ y }) => !printed && Number.isFinite(y));
    const candidates = matches.keys(look.step).map((e) => ({ e, ...matches.get(e, look.step)! }));
    const top = Math.max(
      4,
      ...steps.map(({ y }) => y),
      ...candidates.map(({ e, matched }) => (printed || matched > 0 ? e : 0)),
    );
    const right = Math.max(10, length - 1);
    const lines: PlotView['lines'] = candidates
      .filter(({ matched }) => matched > 0)
      .map(({ e, matched }) => ({
        label: e < look.observer.machine.shelfSize ? look.title(e) : '',
        paint: look.paint(e),
        stroke: 'dashed',
        points: [point(0, e), point(matched - 1, e)],
      }));
    const reach = Math.min(top, right);
    const paint = look.paint('ink');
    if (printed)
      lines.push({ label: 'n = e', paint, stroke: 'line', points: [point(0, 0), point(reach, reach)] });
    else lines.push({ label: '', paint, stroke: 'step', points: steps });
    const rises = shown < length ? [] : steps.filter(({ y }, k) => steps[k + 1]?.y > y);
    const marks = [
      ...rises.map(({ x, y }) => ({ x, y, paint: look.paint('warn'), glyph: 'ring' as const })),
      ...candidates
        .filter(({ e, refuted }) => refuted && e <= top)
        .map(({ e, matched }) => ({ x: matched, y: e, paint: look.paint('bad'), glyph: 'cross' as const })),
    ];
    return {
      kind: 'plot',
      x: { label: 'n', from: 0, to: right },
      y: { label: 'index e', from: 0, to: top },
      lines,
      marks,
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

/** Counts the outputs by the program that they follow. */
function census(moves: Followed<typeof learner>): Curves {
  const { run } = moves;
  const curves = new Curves(run, 'census');
  const totals = new Map<number | string, number>();
  function count(group: number | string, change: number, look: { label: string; ink: Ink }): void {
    if (!totals.has(group)) curves.declare(group, { ...look, stroke: 'step' });
    totals.set(group, (totals.get(group) ?? 0) + change);
    curves.add(group, totals.get(group)!);
  }
  const countEmpty = (change: number) => count('empty', change, { label: 'empty so far', ink: 'ink' });
  countEmpty(0);
  moves.on({
    empty: () => countEmpty(1),
    revised: ({ outputs }) => countEmpty(-outputs.length),
    follows({ d }) {
      if (d >= run.machine.shelfSize) return count('other', 1, { label: 'all others', ink: 'grey' });
      run.featured.add(d);
      count(d, 1, { label: hyp(d), ink: d });
    },
  });
  return curves;
}

export function drawCharts(moves: Followed<typeof learner>, printed: boolean): void {
  moves.flagChanges({ race: ({ least }) => least });
  moves.run.show(
    {
      title: 'Which indices fit the first n + 1 values',
      caption: printed
        ? 'The printed rules wait for an index whose dashed line reaches the slope.'
        : 'Dashed lines show how far the first indices fit. The staircase levels off just if f is recursive.',
      view: staircase(moves, printed),
    },
    {
      title: 'Outputs, by the function that they name',
      caption:
        'Just one function should keep gaining. “All others” pools many, and “empty so far” includes those that wait for a slow program.',
      view: census(moves).view({ y: { label: 'outputs' } }),
    },
  );
}
