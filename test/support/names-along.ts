import { attempt } from '../../src/core/machine/driver';
import { machineWithShelf } from '../../src/core/machine/machine';

/** The names of a learner's outputs on some data, in a machine of its own. */
export function namesAlong(learner, data, shelf = []) {
  const machine = machineWithShelf(shelf);
  const state = learner.start(machine);
  return data.map((datum) => attempt(state.next(datum), 1e9)).map((e) => machine.name(e));
}
