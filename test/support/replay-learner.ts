import { attempt } from '../../src/core/machine/driver';
import { machineWithShelf } from '../../src/core/machine/machine';
import { dataOf } from './runs';

/** The names of what a learner outputs on a run's data, in a fresh machine with the same shelf. */
export function namesOnDataOf(session, learner) {
  const machine = machineWithShelf(session.entry.shelf(session.values));
  function* read() {
    const [mind, names] = [learner.start(machine), []];
    for (const datum of dataOf(session)) names.push(machine.name(yield* mind.next(datum)));
    return names;
  }
  return attempt(read(), 1e9);
}
