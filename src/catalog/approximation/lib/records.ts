import type { FollowedOnText, FollowingText } from '../../../kit/charts';
import { Column, type conjecture } from '../../../kit/mathematics';
import { CONSISTENT, WEAK_APPROX, type Witness } from '../../../kit/verdicts';
import { exactSet, outputsOnText } from './errors';
import { textOwes } from './waits';

/** The data that exceed all before them, as the witness set of a weak approximation. */
export function recordsWitness(moves: FollowedOnText<typeof conjecture>): Witness {
  const { run } = moves;
  const values = new Column();
  const steps = new Column();
  let greatest = -1;
  moves.on({
    conjecture() {
      const datum = run.tape.cell(run.tape.written - 1);
      if (datum <= greatest) return;
      greatest = datum;
      values.push(datum);
      steps.push(run.stamp(2));
    },
  });
  return {
    name: 'the records',
    has(x, { step }) {
      const last = values.countUpTo(x) - 1;
      return last >= 0 && values.at(last) === x && steps.at(last) <= step;
    },
  };
}

/** For a consistent learner that is right on the records of any infinite set. */
export function checkOnRecords(moves: FollowingText, witness: Witness): void {
  const { run, source } = moves;
  const set = exactSet(source);
  run.check(moves.outputs(), source, [CONSISTENT]);
  run.check(moves.outputs(), source, [WEAK_APPROX], {
    witness,
    inClass: set && !set.isFinite,
    waits: (look) => textOwes(look, outputsOnText(moves)),
  });
}
