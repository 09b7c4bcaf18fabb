import { above, type Followed } from '../../../kit/charts';
import type { adversary } from '../lib/zero-trap/adversary';
import { catchesChart, dilemma, ROW, TRAP_KEY, trapTape } from '../lib/zero-trap/charts';

export function drawCharts(duel: Followed<typeof adversary>): void {
  const tape = trapTape(duel).view([ROW.predicted, ROW.value, ROW.guess], TRAP_KEY);
  duel.run.show(
    {
      title: 'A one wherever N expects a zero',
      caption: 'Zeros come until N predicts another. Then a 1 comes.',
      view: above(['', tape, 1.3], ['', dilemma(duel)]),
    },
    catchesChart(duel),
  );
}
