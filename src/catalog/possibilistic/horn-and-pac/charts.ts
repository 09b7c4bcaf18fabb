import { Bars, Curves, type Followed } from '../../../kit/charts';
import { Hypotheses } from '../lib/drawing/hypotheses';
import type { Layers } from '../lib/horn';
import type { Target } from '../lib/target';
import type { construction } from './construction';
import type { SampleTest } from './sampling';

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
  function showTest({
    test,
    mistakes,
    examples,
  }: {
    test: SampleTest;
    mistakes: number;
    examples: number;
  }): void {
    const { number, drawn, quota, mistake } = test;
    const percent = (100 * mistakes) / examples;
    errors.add('error', percent, number);
    errors.add('epsilon', 100 * epsilon, number);
    if (!mistake) errors.mark(percent, 'good', 'diamond', 'output', number);
    else if (isFreshStart.at()) errors.mark(percent, 'warn', 'cross', '', number);
    else errors.mark(percent, 'accent', 'dot', '', number);
    samples.set(number, {
      label: `test ${number}`,
      ink: mistake ? 'accent' : 'good',
      value: drawn,
      ghost: quota,
    });
  }
  const show = ({ hypothesis }: { hypothesis: Layers }) => hypotheses.set(hypothesis);
  moves.on({ exact: show, test: showTest, resume: show, accept: showTest });
  moves.flag('test', 'accept');
}
