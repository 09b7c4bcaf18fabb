import { above, Curves, type Followed } from '../../../kit/charts';
import type { RoundsJudge } from '../lib/duels/verdicts';
import type { adversary } from './adversary';

export function drawCharts(duel: Followed<typeof adversary>, judge: RoundsJudge, k: number): void {
  const { run } = duel;
  const errors = new Curves(run);
  const counts = errors.view({ y: { label: 'errors within F', to: 2 * k + 1 } });
  run.show({
    title: 'Errors against both targets',
    caption:
      'The two counts add up to 2k + 1, so one is always above k. A ring ends a round. Below: the latest guesses against ℕ.',
    view: above(['', counts, 4], ['', judge.raster({ rows: 10, columns: 30, ahead: 1 }), 5]),
  });
  errors.declare('allowed', { label: `allowed: ${k}`, ink: 'grey', stroke: 'dashed' });
  errors.declare('holed', { label: 'on ℕ − F', ink: 'warn' });
  errors.declare('whole', { label: 'on ℕ', ink: 'bad' });
  errors.add('allowed', k);
  duel.on({
    counted({ omitted, kept }) {
      errors.add('whole', omitted);
      errors.add('holed', kept);
    },
    caught: ({ omitted }) => errors.mark(omitted, 'bad', 'ring'),
  });
}
