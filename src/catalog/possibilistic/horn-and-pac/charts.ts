import { Bars, Curves, type Followed } from '../../../kit/charts';
import type { FieldsOf } from '../../../kit/mathematics';
import { Hypotheses } from '../lib/drawing/hypotheses';
import type { Target } from '../lib/target';
import type { construction } from './construction';

const TESTS_SHOWN = 6;

export function drawCharts(moves: Followed<typeof construction>, target: Target, epsilon: number): void {
  const { run } = moves;
  const errors = new Curves(run, 'errors');
  const samples = new Bars(run, 'samples');
  const hypotheses = new Hypotheses(run, target);
  run.show(
    {
      title: 'The true error of each hypothesis',
      caption: 'The learner cannot see this. A cross is a fresh start with one more digit.',
      view: errors.view({
        x: { label: 'test' },
        y: { label: 'examples mislabelled, in %', fractional: true },
      }),
    },
    {
      title: 'Examples drawn in each test',
      caption: 'A test ends at the first mistake. The outline is its full size.',
      view: samples.view({
        axis: 'examples',
        only: ({ step }) => samples.bars.keys(step).slice(-TESTS_SHOWN),
      }),
    },
    hypotheses.chart(),
  );
  errors.declare('epsilon', { label: 'ε', ink: 'bad', stroke: 'dashed' });
  errors.declare('error', { label: '', ink: 'accent' });
  errors.add('epsilon', 100 * epsilon, 0);

  const isFreshStart = moves.track({ exact: ({ digits }) => digits > 1, resume: () => false });
  function showTest({ test, mistakes, examples }: FieldsOf<typeof construction, 'test' | 'accept'>): void {
    const { number, drawn, quota, mistake } = test;
    const percent = (100 * mistakes) / examples;
    errors.add('error', percent, number);
    errors.add('epsilon', 100 * epsilon, number);
    if (!mistake) errors.mark(percent, 'good', 'diamond', 'output', number);
    else if (isFreshStart.at()) errors.mark(percent, 'warn', 'cross', '', number);
    else errors.mark(percent, 'accent', 'dot', '', number);
    const ink = mistake ? 'accent' : 'good';
    samples.set(number, { label: `test ${number}`, ink, value: drawn, ghost: quota });
  }
  moves.on({ exact: hypotheses.show, test: showTest, resume: hypotheses.show, accept: showTest });
  moves.flag('test', 'accept');
}
