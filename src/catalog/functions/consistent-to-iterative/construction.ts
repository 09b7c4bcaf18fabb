import { aside, conjecture, END_OF_STAGE, Examiner, OPPONENT, step, upTo } from '../../../kit/mathematics';
import type { Learner, OnText, Sequence } from '../../../kit/mathematics';
import { unpack } from './learner';

/** The steps that a stage of waiting adds for one place. */
const STEPS = 2000;

/** One call of the iterative learner, as far as it has got. */
export interface IterativeCall {
  /** The true data, with the new datum last. */
  data: Sequence;
  /** The guess before, which is −1 at first. */
  last: number;
  /** What that guess has unpacked into. */
  past: Sequence;
  stuck?: boolean;
  output?: number;
}

/** Runs the iterative N beside M. The true `data` are for M: N's guess depends on `last` and `datum` alone. */
export function* construction({ text, machine }: OnText, given: Learner) {
  const M = new Examiner(given, machine);
  const call = (state: IterativeCall) => aside('call', state);
  for (let n = 0, data = machine.empty, last = -1; ; n++) {
    const datum = yield* text.next();
    data = data.append(datum);
    let past = machine.empty;
    yield call({ data, last, past });
    yield step('given', { n, datum, last });

    for (let tries = 1; past.length < n; tries++) {
      past = yield* unpack(machine, last, n, past, STEPS * tries);
      const stuck = past.length < n;
      const wrong =
        past === data.parent ? 0 : upTo(past.length).filter((x) => past.at(x) !== data.at(x)).length;
      yield call({ data, last, past, stuck });
      yield step('unpack', { last, read: past.length, n, wrong, tries });
      if (stuck) yield END_OF_STAGE;
    }

    const theirs = yield* M.ask(data);
    const ours = yield* M.ask(past.append(datum));
    yield conjecture(theirs, OPPONENT);
    yield conjecture(ours);
    yield call({ data, last, past, output: ours });
    yield step('ask', { n, ours, theirs });
    last = ours;
  }
}
