import { groups } from 'd3-array';
import { History } from '../../../kit/charts';
import type { Chart, Followed, FollowedInDialogue, Glyph, KeyEntry, Tone } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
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
import type { Layers } from '../lib/horn';
import type { Target } from '../lib/target';
import type { Teacher } from '../lib/teachers';
import { queriesChart } from '../lib/teaching';
import type { QueryBounds } from '../lib/verdicts';
import type { construction } from './construction';

const MOST_COLUMNS = 28;
/** In a larger pool, a line stands for the dots of those fed. */
const MOST_DOTS = 12;
const MOST_NAMED = 5;

/** What has come of one equivalence query so far: in words, and as marks in the column at `x`. */
interface QueryColumn {
  digits: number;
  hypothesis: Layers;
  outcome?: () => string;
  marks?: (x: number) => Shapes;
  spawned?: Degree;
}

const KEY: KeyEntry[] = [
  { label: 'counterexample', tone: 'warn', glyph: 'diamond' },
  { label: 'learner started', tone: 'accent', glyph: 'ring' },
  { label: 'fed', tone: 'accent', glyph: 'dot' },
  { label: 'grid too coarse', tone: 'bad', glyph: 'cross' },
];

const mark = (x: number, degree: Degree, glyph: Glyph, ink: Tone) => ({
  shape: 'mark' as const,
  x,
  y: heightOf(degree),
  glyph,
  ink,
});

const levels = (degrees: readonly Degree[]) => listed(degrees.length, (i) => decimal(degrees[i]), MOST_DOTS);

const ACCEPTED: Partial<QueryColumn> = {
  outcome: () => 'yes',
  marks: (x) => [
    { ...path('good', [x, TOP], [x, FLOOR]), bold: true },
    { ...labelAt('yes', 'good', x, TOP - 5), bold: true },
  ],
};

/** The columns by equivalence query, from 0. */
function columnsOf(moves: Followed<typeof construction>): History<number, QueryColumn> {
  const columns = new History<number, QueryColumn>(moves.run);
  const set = (column: QueryColumn) => columns.set(moves.run.stage, column);
  moves.on({
    start: set,
    ask({ pair, ...state }) {
      if (!pair) return set({ ...state, ...ACCEPTED });
      set({
        ...state,
        outcome: () => `a counterexample of degree ${decimal(pair.degree)}`,
        marks: (x) => [mark(x, pair.degree, 'diamond', 'warn')],
      });
    },
    value: ({ pair, level, ...state }) =>
      set({
        ...state,
        outcome: () => `a counterexample of degree ${decimal(pair.degree)}, valued at ${decimal(level)}`,
        marks: (x) => [mark(x, level, 'tick', 'ink'), mark(x, pair.degree, 'diamond', 'warn')],
      }),
    spawn({ level, ...state }) {
      const label = state.hypothesis.length <= MOST_NAMED && level < ONE ? decimal(level) : '';
      set({
        ...state,
        spawned: level,
        outcome: () => `a learner started at ${decimal(level)}`,
        marks: (x) => [{ ...mark(x, level, 'ring', 'accent'), id: `${state.digits} ${level}`, label }],
      });
    },
    feed: ({ level, fed, ...state }) =>
      set({
        ...state,
        outcome: () => `fed to ${levels(fed)}`,
        marks: (x) => [
          path('accent', [x, heightOf(fed[0])], [x, heightOf(level)]),
          ...(fed.length > MOST_DOTS ? [level] : fed).map((degree) => mark(x, degree, 'dot', 'accent')),
        ],
      }),
    coarse: ({ pair, level, ...state }) =>
      set({
        ...state,
        outcome: () => `the grid is too coarse at ${decimal(level)}`,
        marks: (x) => [mark(x, pair.degree, 'diamond', 'warn'), mark(x, level, 'cross', 'bad')],
      }),
  });
  return columns;
}

/** One lane for each learner, at the height of its level. */
const poolChart = (history: History<number, QueryColumn>): Chart => ({
  title: 'The pool, on a grid that refines',
  caption: 'Each level line is a classical learner. Each column is one equivalence query.',
  view(look) {
    const size = history.size(look.step);
    const first = Math.max(0, size - MOST_COLUMNS);
    const pitch = (RIGHT - LEFT) / Math.max(12, size - first);
    const columns = upTo(size - first).map((i) => ({
      ...history.get(first + i, look.step)!,
      x: LEFT + (i + 0.55) * pitch,
    }));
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
        ...[...starts].map(([degree, x]) => level(degree, starts.size > MOST_DOTS ? 'faint' : 'grey', x, to)),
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
        ...columns.flatMap(({ marks, x }) => marks?.(x) ?? []),
        ...numbers,
        labelAt('equivalence query', 'grey', RIGHT, FLOOR + 12.5, 'end'),
      ],
      {
        head: ['equivalence query', 'digits', 'levels in the pool', 'outcome'],
        rows: columns.map(({ digits, hypothesis, outcome }, i) => [
          String(first + i + 1),
          String(digits),
          levels(hypothesis.map(({ degree }) => degree)),
          outcome?.() ?? '',
        ]),
      },
      KEY,
    );
  },
});

export function drawCharts(
  moves: FollowedInDialogue<Teacher, typeof construction>,
  target: Target,
  bounds: QueryBounds,
): void {
  const { run, transcript } = moves;
  const hypotheses = new Hypotheses(run, target);
  const show = ({ hypothesis }: { hypothesis: Layers }) => hypotheses.set(hypothesis);
  moves.on({ start: show, spawn: show, feed: show, coarse: show });
  moves.on({ value: ({ hypothesis, level }) => hypotheses.set(hypothesis, level) });
  moves.flag('spawn', 'feed', 'coarse');
  run.show(poolChart(columnsOf(moves)), hypotheses.chart(), queriesChart(transcript), bounds.chart());
}
