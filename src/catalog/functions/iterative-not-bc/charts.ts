import { counts, Curves } from '../../../kit/charts';
import type { Conjectures, Followed, FollowedOnText, KeyEntry, Run } from '../../../kit/charts';
import { givenChart } from '../lib/iterative-view';
import type { adversary } from './adversary';
import type { learner } from './learner';

const KEY: KeyEntry[] = [
  { label: 'what N predicted', tone: 'bad', glyph: 'cross' },
  { label: 'tried, with no prediction then', tone: 'warn', glyph: 'ring' },
];

/** Shows the charts of both halves, and gives the curves. Each half declares the curve 'own', of the own index. */
function showValues(run: Run, outputs: Conjectures, key?: KeyEntry[]): Curves {
  const curves = new Curves(run);
  curves.declare('values', { label: '', ink: 'grey', stroke: 'dots' });
  run.show(
    {
      title: 'The function’s values',
      caption: 'A value that recurs is a level line. A member of the class has exactly one.',
      view: curves.view({ x: { label: 'place' }, y: { label: 'value' }, key }),
    },
    {
      title: 'The echo’s outputs',
      caption: 'They are the values, counted.',
      view: counts(outputs, { most: 4 }),
    },
    givenChart(run, outputs),
  );
  return curves;
}

export function drawDuel(duel: Followed<typeof adversary>): void {
  const curves = showValues(duel.run, duel.outputs(), KEY);
  duel.on({
    written({ x, value, e }) {
      if (x === 0) curves.declare('own', { label: 'e', ink: e, stroke: 'dots' });
      curves.add(value === e ? 'own' : 'values', value, x);
    },
    unpredicted: ({ b, x }) => curves.mark(b, 'warn', 'ring', '', x),
    contradict: ({ x, p }) => curves.mark(p, 'bad', 'cross', '', x),
  });
  duel.flag('contradict');
}

/** `e` is the target's index. */
export function drawLearner(reading: FollowedOnText<typeof learner>, e: number): void {
  const curves = showValues(reading.run, reading.outputs());
  curves.declare('own', { label: 'own index', ink: e, stroke: 'dots' });
  reading.on({ echo: ({ n, datum }) => curves.add(datum === e ? 'own' : 'values', datum, n) });
  reading.flagMindChanges();
}
