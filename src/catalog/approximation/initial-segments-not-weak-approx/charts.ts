import { Curves, type Followed, type Glyph, type Ink } from '../../../kit/charts';
import type { RoundsJudge } from '../lib/duels/verdicts';
import type { adversary } from './adversary';

export function drawCharts(duel: Followed<typeof adversary>, judge: RoundsJudge): void {
  const { run } = duel;
  const stairs = new Curves(run);
  run.show(
    {
      title: 'The text, and the number after it',
      caption: 'The text steps onto the next number just after a guess has omitted it.',
      view: stairs.view({
        y: { label: 'number' },
        key: [
          { label: 'expected: wrong if the text stalls', tone: 'warn', glyph: 'ring' },
          { label: 'omitted: wrong once it climbs', tone: 'bad', glyph: 'cross' },
        ],
      }),
    },
    {
      title: 'The guesses against ℕ',
      caption: 'Time runs down. The edge of the errors crosses every column.',
      view: judge.raster({ columns: 12 }),
    },
  );
  stairs.declare(0, { label: 'T(n)', ink: 'ink', stroke: 'step' });
  function mark(m: number, ink: Ink, glyph: Glyph): void {
    stairs.add(0, m);
    stairs.mark(m + 1, ink, glyph);
  }
  duel.on({ stay: ({ m }) => mark(m, 'warn', 'ring'), climb: ({ m }) => mark(m, 'bad', 'cross') });
}
