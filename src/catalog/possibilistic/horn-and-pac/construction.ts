import { format } from 'd3-format';
import { Bars, Curves, type Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { grouped, tex } from '../../../kit/words';
import { decimal, ONE, type Degree } from '../lib/degrees';
import { difference } from '../lib/distributions';
import type { Layers } from '../lib/horn';
import { Hypotheses } from '../lib/hypotheses';
import { follow } from '../lib/learning';
import { QueryLog } from '../lib/queries';
import { smallBodies } from '../lib/small-bodies';
import type { Target } from '../lib/target';
import { TruthfulTeacher } from '../lib/teachers';
import { escalate, isSettled, type Move } from '../precision-escalation/learner';
import { outOfSight } from './out-of-sight';
import { proof } from './proof';
import { Examples, SamplingTeacher } from './sampling';

const TESTS_SHOWN = 6;

function outcomeOf(move: Move): string {
  if (move.kind === 'spawn') return `a learner is started at $${decimal(move.level)}$`;
  return move.kind === 'fed'
    ? `the learners up to $${decimal(move.level)}$ have the clause`
    : 'the grid proves too coarse';
}

/** Whether an equivalence query comes straight after the move. */
const asksNext = ({ kind }: Move) => kind === 'start' || kind === 'spawn' || kind === 'fed';

export function* construct(
  run: Run,
  target: Target,
  values: { epsilon: Degree; delta: Degree; width: number; seed: number },
): Work<string> {
  const { signature, layers } = target;
  const [epsilon, delta] = [values.epsilon / ONE, values.delta / ONE];
  const [errors, samples, hypotheses] = [
    new Curves(run, 'errors'),
    new Bars(run, 'samples'),
    new Hypotheses(run, target),
  ];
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

  const examples = new Examples(signature.all, smallBodies(signature.all, values.width));
  const sampler = new SamplingTeacher(new TruthfulTeacher(target), examples, {
    epsilon,
    delta,
    seed: values.seed,
  });
  const log = new QueryLog(run, sampler, signature);
  const positives = yield* examples.entailedBy(layers);
  let [fresh, mistakes] = [false, positives];
  /** Only feeding a learner or a fresh start changes what the hypothesis entails. */
  let changed = true;

  /** Charts the latest test. The target entails every hypothesis, so the mistakes are the positives that it lacks. */
  function* measure(hypothesis: Layers, passed: boolean): Work {
    const { number, drawn, quota } = sampler.last;
    if (changed) mistakes = positives - (yield* examples.entailedBy(hypothesis));
    const percent = (100 * mistakes) / examples.size;
    errors.add('error', percent, number);
    errors.add('epsilon', 100 * epsilon, number);
    if (passed) errors.mark(percent, 'good', 'diamond', 'output', number);
    else errors.mark(percent, fresh ? 'warn' : 'accent', fresh ? 'cross' : 'dot', '', number);
    samples.set(number, {
      label: `test ${number}`,
      ink: passed ? 'good' : 'accent',
      value: drawn,
      ghost: quota,
    });
    run.flag();
  }

  let told = 0;
  const result = yield* follow(escalate(log, signature.all), function* (move) {
    hypotheses.set(move.hypothesis);
    if (move.kind === 'start') {
      fresh = move.digits > 1;
      yield run.at(proof.exact, move.digits);
    } else if (move.kind === 'counterexample') {
      yield* measure(move.hypothesis, false);
      [told, fresh] = [log.mq, false];
      yield run.at(proof.test, signature, sampler.last, move.pair);
    } else if (isSettled(move)) {
      yield run.at(proof.resume, outcomeOf(move), log.mq - told);
      yield run.endStage();
    }
    if (asksNext(move)) {
      changed = move.kind !== 'spawn';
      yield* sampler.prepare(move.hypothesis);
    }
  });

  yield* measure(result, true);
  const close = BigInt(mistakes) * BigInt(ONE) <= BigInt(values.epsilon) * BigInt(examples.size);
  const same = (yield* difference(layers, result, signature.all)) === undefined;
  run.find(
    'error',
    'exact',
    tex`The output mislabels ${grouped(mistakes)} of the ${grouped(examples.size)} examples, or ${format('.3~p')(mistakes / examples.size)}. ${
      close
        ? tex`That is within $\varepsilon$`
        : tex`That is above $\varepsilon$: this seed is one of the unlucky ones that $\delta$ allows`
    }. It is ${same ? 'even' : 'not'} equivalent to the target.`,
  );
  const unseen = outOfSight(target, result, values.width);
  if (unseen) run.find('beyond the examples', 'exact', unseen);
  yield run.at(proof.accept, sampler.last);
  yield run.endStage();
  return 'A hypothesis has passed its test.';
}
