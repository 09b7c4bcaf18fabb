import { Examiner, type Learner, type Machine, type Sequence, type Work } from '../../../kit/mathematics';
import { asDatum } from '../lib/answer';
import { iterative, type IterativeLearner } from '../lib/iterative';

/** Goes on reading φ_k(0), …, φ_k(n − 1) from where `read` ends, and stops at a place that needs more steps. */
export function* unpack(
  machine: Machine,
  k: number,
  n: number,
  read: Sequence,
  steps = Infinity,
): Work<Sequence> {
  while (read.length < n) {
    const value = yield* machine.phi(k, read.length, steps);
    if (value === undefined) break;
    read = read.append(asDatum(value, `The guess ${k}`));
  }
  return read;
}

/** Theorem 65: it reads the past data out of its last guess, and asks `learner` about them. */
export function madeIterative(learner: Learner): IterativeLearner {
  // An examiner only saves work: its answer depends on the string alone.
  const examiners = new WeakMap<Machine, Examiner>();
  return iterative(`iterative(${learner.key})`, function* (last, x, y, machine) {
    if (!examiners.has(machine)) examiners.set(machine, new Examiner(learner, machine));
    const past = last === undefined ? machine.empty : yield* unpack(machine, last, x, machine.empty);
    return yield* examiners.get(machine)!.ask(past.append(y));
  });
}
