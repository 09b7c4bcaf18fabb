import { groups } from 'd3-array';
import type { Chart, Glyph, History, KeyEntry, Tone } from '../../../kit/charts';
import { listed, plural } from '../../../kit/words';
import { degreeAxis, FLOOR, heightOf, LEFT, level, picture, RIGHT, ruler, TOP } from '../lib/degree-axis';
import type { Shapes } from '../lib/degree-axis';
import { decimal, ONE, type Degree } from '../lib/degrees';
import type { Move } from './learner';

const MOST_COLUMNS = 28;
/** In a larger pool, a line stands for the dots of those fed. */
const MOST_DOTS = 12;
const MOST_NAMED = 5;

/** The last move made for one equivalence query, or the teacher's "yes". */
export type Turn = Move | ({ kind: 'done' } & Pick<Move, 'digits' | 'hypothesis'>);

const KEY: KeyEntry[] = [
  { label: 'counterexample', tone: 'warn', glyph: 'diamond' },
  { label: 'learner started', tone: 'accent', glyph: 'ring' },
  { label: 'fed', tone: 'accent', glyph: 'dot' },
  { label: 'grid too coarse', tone: 'bad', glyph: 'cross' },
];

function marksOf(turn: Turn, x: number): Shapes {
  const mark = (degree: Degree, glyph: Glyph, ink: Tone) => ({
    shape: 'mark' as const,
    x,
    y: heightOf(degree),
    glyph,
    ink,
  });
  const upright = (from: Degree, to: Degree): [number, number][] => [
    [x, heightOf(from)],
    [x, heightOf(to)],
  ];
  switch (turn.kind) {
    case 'counterexample':
      return [mark(turn.pair.degree, 'diamond', 'warn')];
    case 'valuation':
      return [mark(turn.level, 'tick', 'ink'), mark(turn.pair.degree, 'diamond', 'warn')];
    case 'spawn':
      return [
        {
          ...mark(turn.level, 'ring', 'accent'),
          label: turn.hypothesis.length <= MOST_NAMED && turn.level < ONE ? decimal(turn.level) : '',
        },
      ];
    case 'coarse':
      return [mark(turn.pair.degree, 'diamond', 'warn'), mark(turn.level, 'cross', 'bad')];
    case 'fed':
      return [
        { shape: 'line', ink: 'accent', points: upright(turn.fed[0], turn.level) },
        ...(turn.fed.length > MOST_DOTS ? [turn.level] : turn.fed).map((degree) =>
          mark(degree, 'dot', 'accent'),
        ),
      ];
    case 'done':
      return [
        {
          shape: 'line',
          ink: 'good',
          bold: true,
          points: [
            [x, TOP],
            [x, FLOOR],
          ],
        },
        { shape: 'label', ink: 'good', bold: true, x, y: TOP - 5, label: 'yes' },
      ];
    default:
      return [];
  }
}

const levels = (degrees: readonly Degree[]) => listed(degrees.length, (i) => decimal(degrees[i]), MOST_DOTS);

/** What `marksOf` draws, in words. */
function outcomeOf(turn: Turn): string {
  switch (turn.kind) {
    case 'counterexample':
      return `a counterexample of degree ${decimal(turn.pair.degree)}`;
    case 'valuation':
      return `a counterexample of degree ${decimal(turn.pair.degree)}, valued at ${decimal(turn.level)}`;
    case 'spawn':
      return `a learner started at ${decimal(turn.level)}`;
    case 'coarse':
      return `the grid is too coarse at ${decimal(turn.level)}`;
    case 'fed':
      return `fed to ${levels(turn.fed)}`;
    case 'done':
      return 'yes';
    default:
      return '';
  }
}

/** One lane for each learner, at the height of its level. `turns` is keyed by the equivalence query, from 0. */
export const poolChart = (turns: History<number, Turn>): Chart => ({
  title: 'The pool, on a grid that refines',
  caption: 'Each level line is a classical learner. Each column is one equivalence query.',
  view(look) {
    const size = turns.size(look.step);
    const first = Math.max(0, size - MOST_COLUMNS);
    const pitch = (RIGHT - LEFT) / Math.max(12, size - first);
    const columns = Array.from({ length: size - first }, (_, i) => ({
      turn: turns.get(first + i, look.step)!,
      x: LEFT + (i + 0.55) * pitch,
    }));
    const rounds = groups(columns, ({ turn }) => turn.digits).flatMap(([digits, round]): Shapes => {
      const [from, to] = [round[0].x - 0.55 * pitch, round.at(-1)!.x + 0.3 * pitch];
      const starts = new Map<Degree, number>();
      for (const { turn, x } of round)
        for (const { degree } of turn.hypothesis)
          if (!starts.has(degree))
            starts.set(degree, turn.kind === 'spawn' && turn.level === degree ? x : from);
      const label = to - from > 15 ? plural(digits, 'digit') : `p=${digits}`;
      return [
        ...ruler(digits, from),
        { shape: 'label', ink: 'ink', x: from, y: TOP - 6, anchor: 'start', label },
        ...[...starts].map(([degree, x]) => level(degree, starts.size > MOST_DOTS ? 'faint' : 'grey', x, to)),
      ];
    });
    const every = Math.ceil((String(size).length * 2.2) / pitch);
    const numbers = columns.flatMap(({ x }, i): Shapes =>
      (first + i + 1) % every === 0
        ? [{ shape: 'label', ink: 'grey', x, y: FLOOR + 6, label: String(first + i + 1) }]
        : [],
    );
    return picture(
      look,
      [
        ...degreeAxis(columns.at(-1)?.turn.hypothesis.map(({ degree }) => degree) ?? []),
        ...rounds,
        ...columns.flatMap(({ turn, x }) => marksOf(turn, x)),
        ...numbers,
        { shape: 'label', ink: 'grey', x: RIGHT, y: FLOOR + 12.5, anchor: 'end', label: 'equivalence query' },
      ],
      {
        head: ['equivalence query', 'digits', 'levels in the pool', 'outcome'],
        rows: columns.map(({ turn }, i) => [
          String(first + i + 1),
          String(turn.digits),
          levels(turn.hypothesis.map(({ degree }) => degree)),
          outcomeOf(turn),
        ]),
      },
      KEY,
    );
  },
});
