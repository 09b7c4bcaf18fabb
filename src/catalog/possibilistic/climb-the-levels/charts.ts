import { group } from 'd3-array';
import { Curves, History, type Chart, type FollowedInDialogue } from '../../../kit/charts';
import { listed, shortened } from '../../../kit/words';
import { decimal, type Degree } from '../lib/degrees';
import {
  band,
  degreeAxis,
  FLOOR,
  heightOf,
  labelAt,
  LEFT,
  legible,
  level,
  picture,
  RIGHT,
  ruler,
} from '../lib/drawing/degree-axis';
import type { Shapes } from '../lib/drawing/degree-axis';
import { Hypotheses } from '../lib/drawing/hypotheses';
import type { WeightedClause } from '../lib/horn';
import type { Signature, Target } from '../lib/target';
import type { construction } from './construction';

const MOST_ROUNDS = 6;
const MOST_LISTED = 40;

interface Round {
  floor: Degree;
  /** The clauses of its cut that have been valued so far. */
  valued: readonly WeightedClause[];
  level?: Degree;
}

const stairsChart = (signature: Signature, digits: number, rounds: History<number, Round>): Chart => ({
  title: 'The climb',
  caption: 'Each round values the clauses above the floor, and lifts the floor to one of those values.',
  view(look) {
    const shown = rounds.keys(look.step).slice(-MOST_ROUNDS);
    const pitch = (RIGHT - LEFT - 2) / Math.max(4, shown.length);
    const states = shown.map((i) => rounds.get(i, look.step)!);
    const shapes = states.flatMap(({ floor, valued, level: top }, column): Shapes => {
      const [x, middle] = [LEFT + 2 + column * pitch, LEFT + 2 + (column + 0.5) * pitch];
      const byDegree = group(valued, ({ degree }) => degree);
      const named = legible([...byDegree.keys()].sort((a, b) => a - b));
      const label = ([first, ...rest]: WeightedClause[]) => {
        const more = rest.length > 0 ? ` +${rest.length}` : '';
        return (
          shortened(signature.text(first).replaceAll(' ∧ ', '∧'), Math.floor(pitch * 0.8) - more.length) +
          more
        );
      };
      return [
        ...(top === undefined
          ? []
          : [
              {
                ...band(floor, top, 'faint', x, pitch),
                id: `skipped ${shown[column]}`,
                fill: 'solid' as const,
              },
            ]),
        { ...level(top ?? floor, top === undefined ? 'warn' : 'accent', x, x + pitch), bold: true },
        ...[...byDegree].map(([degree, pairs]): Shapes[number] => ({
          shape: 'mark',
          id: `${shown[column]} ${degree}`,
          glyph: 'dot',
          ink: degree === top ? 'accent' : degree < (top ?? 0) ? 'bad' : 'ink',
          x: middle,
          y: heightOf(degree),
          label: named.includes(degree) ? label(pairs) : '',
        })),
        labelAt(`round ${shown[column] + 1}`, 'grey', middle, FLOOR + 7),
      ];
    });
    return picture(
      look,
      [...degreeAxis(states.flatMap((round) => round.level ?? [])), ...ruler(digits, LEFT), ...shapes],
      {
        head: ['round', 'floor', 'clauses valued', 'layer recorded'],
        rows: states.map(({ floor, valued, level: top }, i) => [
          String(shown[i] + 1),
          decimal(floor),
          listed(valued.length, (k) => signature.pairText(valued[k]), MOST_LISTED),
          top === undefined ? '' : decimal(top),
        ]),
      },
      [
        { label: 'clause (+ more)', tone: 'ink', glyph: 'dot' },
        { label: 'layer recorded', tone: 'accent', glyph: 'line' },
        { label: 'grid skipped', tone: 'faint', glyph: 'box' },
        { label: 'floor γ', tone: 'warn', glyph: 'line' },
      ],
    );
  },
});

export function drawCharts(
  moves: FollowedInDialogue<typeof construction>,
  target: Target,
  digits: number,
): void {
  const { run } = moves;
  const rounds = new History<number, Round>(run);
  const counts = new Curves(run, 'counts');
  const hypotheses = new Hypotheses(run, target);
  run.show(stairsChart(target.signature, digits, rounds), hypotheses.chart(), {
    title: 'Queries against the full grid',
    caption: 'The dashed line is what one classical learner for each grid point would ask.',
    view: counts.view({ y: { label: 'MQ', log: true } }),
  });
  counts.declare('grid', { label: 'full grid', ink: 'grey', stroke: 'dashed' });
  counts.declare('climb', { label: 'climb', ink: 'accent', stroke: 'step' });

  const perCut = moves.track({ cut: ({ queries }) => queries });
  function update(change: Partial<Round>): void {
    rounds.set(run.stage, { ...rounds.get(run.stage)!, ...change });
    counts.add('grid', perCut.at()! * 10 ** digits);
    counts.add('climb', moves.asked.membership);
  }
  moves.on({
    cut: ({ floor }) => update({ floor, valued: [] }),
    value: ({ pair }) => update({ valued: [...rounds.get(run.stage)!.valued, pair] }),
    record({ level, hypothesis }) {
      update({ level });
      hypotheses.show({ hypothesis }, level);
    },
    compared: hypotheses.show,
  });
  moves.flag('record');
}
