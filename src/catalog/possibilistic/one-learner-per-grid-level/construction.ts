import { Bars, History, hue, type Chart, type Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { band, degreeAxis, LEFT, picture, ruler, type Shapes } from '../lib/degree-axis';
import { decimal, gridStep, type Degree } from '../lib/degrees';
import { checkResult } from '../lib/distributions';
import { certain, entails, pairsOf, type Clause } from '../lib/horn';
import { columnsFor, Hypotheses } from '../lib/hypotheses';
import { follow } from '../lib/learning';
import { QueryLog } from '../lib/queries';
import { excuseFor } from '../lib/small-bodies';
import type { Target } from '../lib/target';
import { TruthfulTeacher } from '../lib/teachers';
import { learnEveryLevel } from './learner';
import { proof } from './proof';

/** Neighbouring grid points whose learners gave one output. */
interface Stretch {
  from: Degree;
  to: Degree;
  clauses: readonly Clause[];
}

const alike = (a: readonly Clause[], b: readonly Clause[]) =>
  a.length === b.length && a.every(({ body, heads }, i) => body === b[i].body && heads === b[i].heads);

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
    const step = gridStep(digits);
    // On a fine grid, single bricks would be too thin to see, so a stretch is one block.
    const bricks = stretches.keys(look.step).flatMap((i): Shapes => {
      const { from, to, clauses } = stretches.get(i, look.step)!;
      const tops =
        digits > 1 ? [to] : Array.from({ length: (to - from) / step + 1 }, (_, k) => from + k * step);
      return columns
        .filter(({ clause }) => entails(certain(clauses), clause))
        .flatMap(({ x, width }) =>
          tops.map((top) => ({
            ...band((digits > 1 ? from : top) - 0.85 * step, top, hue(i), x, width),
            fill: 'tint',
          })),
        );
    });
    const outlines = columns.map(({ x, width }, i) => ({
      ...band(0, heights[i], 'faint', x - 1, width + 2),
      dashed: true,
    }));
    const rows = stretches.keys(look.step).map((i) => {
      const { from, to, clauses } = stretches.get(i, look.step)!;
      const entailed = columns.filter(({ clause }) => entails(certain(clauses), clause));
      return [
        from === to ? decimal(to) : `${decimal(from)} to ${decimal(to)}`,
        entailed.map(({ clause }) => signature.text(clause)).join(', ') || 'none',
      ];
    });
    return picture(look, [...degreeAxis(heights), ...ruler(digits, LEFT), ...outlines, ...bricks, ...names], {
      head: ['grid points', 'target clauses entailed'],
      rows,
    });
  },
});

export function* construct(run: Run, target: Target, digits: number, width: number): Work<string> {
  const { signature } = target;
  const log = new QueryLog(run, new TruthfulTeacher(target), signature);
  const [stretches, spent, hypotheses] = [
    new History<number, Stretch>(run),
    new Bars(run, 'spent'),
    new Hypotheses(run, target),
  ];
  run.show(
    wallChart(target, digits, stretches),
    {
      title: 'Where the queries went',
      caption: 'Most copies only repeat the one below.',
      view: spent.view({ axis: 'MQ' }),
    },
    log.chart(),
  );
  yield run.at(proof.grid, digits);
  yield run.endStage();

  const queries = { new: 0, repeated: 0 };
  let different = 0;
  const result = yield* follow(learnEveryLevel(log, signature.all, digits, width), function* (layers) {
    const { degree, clauses } = layers.at(-1)!;
    const below = stretches.get(different - 1);
    const repeat = below !== undefined && alike(below.clauses, clauses);
    if (repeat) stretches.set(different - 1, { ...below, to: degree });
    else {
      stretches.set(different++, { from: degree, to: degree, clauses });
      run.flag();
    }
    const asked = log.mq - queries.new - queries.repeated;
    const kind = repeat ? 'repeated' : 'new';
    spent.set(kind, {
      label: `${kind} cut`,
      ink: repeat ? 'grey' : 'accent',
      value: (queries[kind] += asked),
    });
    hypotheses.set(layers);
    yield run.at(proof.learn, degree, asked, pairsOf(certain(clauses)).length, repeat);
    yield run.endStage();
  });

  const same = yield* checkResult(run, target, result, excuseFor(target, digits, width));
  run.flag();
  yield run.at(proof.union, result.length, different, same);
  yield run.endStage();
  return `Every copy has stopped, after ${plural(log.mq, 'query', 'queries')} in all.`;
}
