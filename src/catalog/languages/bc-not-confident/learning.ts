import type { Run } from '../../../kit/charts';
import { textSource, type TextPlan } from '../../../kit/entry';
import { PeriodicSet, type Work } from '../../../kit/mathematics';
import { BC, exactTarget } from '../../../kit/verdicts';
import { withExtras } from '../lib/tagged-sets';
import { learnText } from '../lib/text-half';
import { Arrivals } from './arrivals';
import { addingLearner } from './learner';
import { proof } from './proof';

/** The set A is the first program on the shelf. */
const A = 0;

/** The BC learner of proof 2, on a text for A ∪ D or on one that is typed. */
export function runLearner(run: Run, values: { extras: PeriodicSet; text: TextPlan }): Work<string> {
  const union = withExtras(A, values.extras);
  const exact = union.exact!((e) => run.machine.exact(e));
  const source = textSource('set', values.text, { ...union, exact: () => exact });
  const [set, typed] = [run.machine.exact(A), values.text.kind === 'typed' && exactTarget(source)];
  const arrivals = new Arrivals(typed instanceof PeriodicSet ? typed : values.extras);
  return learnText(run, {
    source,
    learner: addingLearner(A),
    criterion: BC,
    claim: {
      inClass: typed instanceof PeriodicSet && set instanceof PeriodicSet ? typed.includes(set) : undefined,
      waits: (look) => arrivals.awaited(look),
    },
    tell(guess, _, datum) {
      arrivals.note(datum, run.stage);
      run.at(proof.learn, guess);
    },
  });
}
