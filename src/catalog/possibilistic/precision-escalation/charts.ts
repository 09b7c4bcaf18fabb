import { groups } from 'd3-array';
import { History } from '../../../kit/charts';
import type { Chart, FollowedInDialogue, Glyph, KeyEntry, Tone } from '../../../kit/charts';
import { upTo, type MovesOf } from '../../../kit/mathematics';
import { listed, plural } from '../../../kit/words';
import { decimal, ONE, type Degree } from '../lib/degrees';
import {
  degreeAxis,
  FLOOR,
  heightOf,
  labelAt,
  LEFT,
  level,
  path,
  picture,
  RIGHT,
  ruler,
  TOP,
} from '../lib/drawing/degree-axis';
import type { Shapes } from '../lib/drawing/degree-axis';
import { Hypotheses } from '../lib/drawing/hypotheses';
import type { Target } from '../lib/target';
import { queriesChart } from '../lib/teaching';
import type { QueryBounds } from '../lib/verdicts';
import type { construction } from './construction';

const MOST_COLUMNS = 28;
/** In a larger pool, a line stands for the dots of those fed. */
const MOST_DOTS = 12;
const MOST_NAMED = 5;

type PoolStep = Extract<MovesOf<typeof construction>, { isStep: true }>;

const KEY: KeyEntry[] = [
  { label: 'counterexample', tone: 'warn', glyph: 'diamond' },
  { label: 'learner started', tone: 'accent', glyph: 'ring' },
  { label: 'fed', tone: 'accent', glyph: 'dot' },
  { label: 'grid too coarse', tone: 'bad', glyph: 'cross' },
];

const levels = (degrees: readonly Degree[]) => listed(degrees.length, (i) => decimal(degrees[i]), MOST_DOTS);

/** What has come of an equivalence query after that step: in words, and as marks in the column at `x`. */
function outcomeOf({ name, fields }: PoolStep, x: number, stage: number): [words: string, ...marks: Shapes] {
  const mark = (degree: Degree, glyph: Glyph, ink: Tone) => ({
    shape: 'mark' as const,
    x,
    y: heightOf(degree),
    glyph,
    ink,
  });
  if (name === 'start') return [''];
  if (name === 'spawn') {
    const { digits, hypothesis, level } = fields;
    const label = hypothesis.length <= MOST_NAMED && level < ONE ? decimal(level) : '';
    const ring = { ...mark(level, 'ring', 'accent'), id: `${digits} ${level}`, label };
    return [`a learner started at ${decimal(level)}`, ring];
  }
  if (name === 'feed') {
    const { fed, level } = fields;
    const dots = (fed.length > MOST_DOTS ? [level] : fed).map((degree) => ({
      ...mark(degree, 'dot', 'accent'),
      id: `fed ${stage} ${degree}`,
    }));
    return [
      `fed to ${levels(fed)}`,
      { ...path('accent', [x, heightOf(fed[0])], [x, heightOf(level)]), id: `outcome ${stage}` },
      ...dots,
    ];
  }
  if (!fields.pair) {
    const upright = { ...path('good', [x, TOP], [x, FLOOR]), bold: true };
    return ['yes', upright, { ...labelAt('yes', 'good', x, TOP - 5), bold: true }];
  }
  const example = `a counterexample of degree ${decimal(fields.pair.degree)}`;
  const diamond = { ...mark(fields.pair.degree, 'diamond', 'warn'), id: `example ${stage}` };
  const atLevel = (degree: Degree, glyph: Glyph, ink: Tone) => ({
    ...mark(degree, glyph, ink),
    id: `outcome ${stage}`,
  });
  if (name === 'ask') return [example, diamond];
  return name === 'value'
    ? [`${example}, valued at ${decimal(fields.level)}`, atLevel(fields.level, 'tick', 'ink'), diamond]
    : [`the grid is too coarse at ${decimal(fields.level)}`, diamond, atLevel(fields.level, 'cross', 'bad')];
}

/** One lane for each learner, at the height of its level. `latest` holds the last step of each equivalence query. */
const poolChart = (latest: History<number, PoolStep>): Chart => ({
  title: 'The pool, on a grid that refines',
  caption: 'Each level line is a classical learner. Each column is one equivalence query.',
  view(look) {
    const size = latest.size(look.step);
    const first = Math.max(0, size - MOST_COLUMNS);
    const pitch = (RIGHT - LEFT) / Math.max(12, size - first);
    const columns = upTo(size - first).map((i) => {
      const step = latest.get(first + i, look.step)!;
      const x = LEFT + (i + 0.55) * pitch;
      const [words, ...marks] = outcomeOf(step, x, first + i);
      return { ...step.fields, x, words, marks, spawned: step.name === 'spawn' && step.fields.level };
    });
    const rounds = groups(columns, ({ digits }) => digits).flatMap(([digits, round]): Shapes => {
      const [from, to] = [round[0].x - 0.55 * pitch, round.at(-1)!.x + 0.3 * pitch];
      const starts = new Map<Degree, number>();
      for (const { hypothesis, spawned, x } of round)
        for (const { degree } of hypothesis)
          if (!starts.has(degree)) starts.set(degree, spawned === degree ? x : from);
      const label = to - from > 15 ? plural(digits, 'digit') : `p=${digits}`;
      return [
        ...ruler(digits, from),
        labelAt(label, 'ink', from, TOP - 6, 'start'),
        ...[...starts].map(([degree, x]) => ({
          ...level(degree, starts.size > MOST_DOTS ? 'faint' : 'grey', x, to),
          id: `copy ${digits} ${degree}`,
        })),
      ];
    });
    const every = Math.ceil((String(size).length * 2.2) / pitch);
    const numbers = columns.flatMap(({ x }, i): Shapes =>
      (first + i + 1) % every === 0 ? [labelAt(String(first + i + 1), 'grey', x, FLOOR + 6)] : [],
    );
    return picture(
      look,
      [
        ...degreeAxis(columns.at(-1)?.hypothesis.map(({ degree }) => degree) ?? []),
        ...rounds,
        ...columns.flatMap(({ marks }) => marks),
        ...numbers,
        labelAt('equivalence query', 'grey', RIGHT, FLOOR + 12.5, 'end'),
      ],
      {
        head: ['equivalence query', 'digits', 'levels in the pool', 'outcome'],
        rows: columns.map(({ digits, hypothesis, words }, i) => [
          String(first + i + 1),
          String(digits),
          levels(hypothesis.map(({ degree }) => degree)),
          words,
        ]),
      },
      KEY,
    );
  },
});

export function drawCharts(
  moves: FollowedInDialogue<typeof construction>,
  target: Target,
  bounds: QueryBounds,
): void {
  const { run, transcript } = moves;
  const hypotheses = new Hypotheses(run, target);
  const latest = new History<number, PoolStep>(run);
  for (const name of ['start', 'ask', 'value', 'spawn', 'feed', 'coarse'] as const)
    moves.on({ [name]: (fields: PoolStep['fields']) => latest.set(run.stage, { name, fields } as PoolStep) });
  const { show } = hypotheses;
  moves.on({ start: show, spawn: show, feed: show, coarse: show });
  moves.on({ value: (fields) => show(fields, fields.level) });
  moves.flag('spawn', 'feed', 'coarse');
  run.show(poolChart(latest), hypotheses.chart(), queriesChart(transcript), bounds.chart());
}
