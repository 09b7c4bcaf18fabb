import { group } from 'd3-array';
import type { Chart, History } from '../../../kit/charts';
import { listed, shortened } from '../../../kit/words';
import {
  band,
  degreeAxis,
  FLOOR,
  heightOf,
  LEFT,
  legible,
  level,
  picture,
  RIGHT,
  ruler,
} from '../lib/degree-axis';
import type { Shapes } from '../lib/degree-axis';
import { decimal, type Degree } from '../lib/degrees';
import type { Pair } from '../lib/horn';
import type { Signature } from '../lib/target';

const MOST_ROUNDS = 6;
const MOST_LISTED = 40;

export interface Round {
  floor: Degree;
  /** The clauses of its cut that have been valued so far. */
  valued: readonly Pair[];
  level?: Degree;
}

export const stairsChart = (signature: Signature, digits: number, rounds: History<number, Round>): Chart => ({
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
      const label = ([first, ...rest]: Pair[]) => {
        const more = rest.length > 0 ? ` +${rest.length}` : '';
        return (
          shortened(signature.text(first).replaceAll(' ∧ ', '∧'), Math.floor(pitch * 0.8) - more.length) +
          more
        );
      };
      return [
        ...(top === undefined ? [] : [{ ...band(floor, top, 'faint', x, pitch), fill: 'solid' as const }]),
        { ...level(top ?? floor, top === undefined ? 'warn' : 'accent', x, x + pitch), bold: true },
        ...[...byDegree].map(([degree, pairs]) => ({
          shape: 'mark' as const,
          glyph: 'dot' as const,
          ink:
            degree === top ? ('accent' as const) : degree < (top ?? 0) ? ('bad' as const) : ('ink' as const),
          x: middle,
          y: heightOf(degree),
          label: named.includes(degree) ? label(pairs) : '',
        })),
        { shape: 'label', ink: 'grey', x: middle, y: FLOOR + 7, label: `round ${shown[column] + 1}` },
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
