import { Bars, History, hue, type Chart, type FollowedInDialogue } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { decimal, gridStep, type Degree } from '../lib/degrees';
import { band, degreeAxis, LEFT, picture, ruler, type Shapes } from '../lib/drawing/degree-axis';
import { columnsFor, Hypotheses } from '../lib/drawing/hypotheses';
import { certain, entails, type HornClause } from '../lib/horn';
import type { Target } from '../lib/target';
import { queriesChart } from '../lib/teaching';
import type { construction } from './construction';

/** Neighbouring grid points whose learners gave one output. */
interface Stretch {
  from: Degree;
  to: Degree;
  clauses: readonly HornClause[];
}

const wallChart = (
  { signature, pairs, val }: Target,
  digits: number,
  stretches: History<number, Stretch>,
): Chart => ({
  title: 'One row of bricks for each learner',
  caption: `A brick is a target clause that the output entails. Identical rows ${digits > 1 ? 'are merged' : 'have one colour'}.`,
  view(look) {
    const { columns, names } = columnsFor(signature, pairs);
    const heights = columns.map(({ clause }) => val(clause));
    const spacing = gridStep(digits);
    const shown = stretches.keys(look.step).map((i) => {
      const { from, to, clauses } = stretches.get(i, look.step)!;
      return { from, to, entailed: columns.filter(({ clause }) => entails(certain(clauses), clause)) };
    });
    // On a fine grid, single bricks would be too thin to see, so a stretch is one block.
    const bricks = shown.flatMap(({ from, to, entailed }, i): Shapes => {
      const tops = digits > 1 ? [to] : upTo((to - from) / spacing + 1).map((k) => from + k * spacing);
      return entailed.flatMap(({ x, width }) =>
        tops.map((top) => ({
          ...band((digits > 1 ? from : top) - 0.85 * spacing, top, hue(i), x, width),
          fill: 'tint',
        })),
      );
    });
    const outlines = columns.map(({ x, width }, i) => ({
      ...band(0, heights[i], 'faint', x - 1, width + 2),
      dashed: true,
    }));
    const rows = shown.map(({ from, to, entailed }) => [
      from === to ? decimal(to) : `${decimal(from)} to ${decimal(to)}`,
      entailed.map(({ clause }) => signature.text(clause)).join(', ') || 'none',
    ]);
    return picture(look, [...degreeAxis(heights), ...ruler(digits, LEFT), ...outlines, ...bricks, ...names], {
      head: ['grid points', 'target clauses entailed'],
      rows,
    });
  },
});

export function drawCharts(
  moves: FollowedInDialogue<typeof construction>,
  target: Target,
  digits: number,
): void {
  const { run, transcript } = moves;
  const stretches = new History<number, Stretch>(run);
  const spent = new Bars(run, 'spent');
  const hypotheses = new Hypotheses(run, target);
  const totals = { new: 0, repeated: 0 };
  moves.on({
    learn({ degree, clauses, queries, repeat }) {
      const last = stretches.size(Infinity) - 1;
      if (repeat) stretches.set(last, { ...stretches.get(last)!, to: degree });
      else {
        stretches.set(last + 1, { from: degree, to: degree, clauses });
        run.flag();
      }
      const kind = repeat ? 'repeated' : 'new';
      totals[kind] += queries;
      spent.set(kind, { label: `${kind} cut`, ink: repeat ? 'grey' : 'accent', value: totals[kind] });
    },
  });
  moves.on({ learn: hypotheses.show });
  run.show(
    wallChart(target, digits, stretches),
    {
      title: 'Where the queries went',
      caption: 'Most copies only repeat the one below.',
      view: spent.view({ axis: 'MQ' }),
    },
    queriesChart(transcript),
  );
}
