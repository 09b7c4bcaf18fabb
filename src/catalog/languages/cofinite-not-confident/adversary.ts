import { END_OF_STAGE, PeriodicSet, step, type InDuel } from '../../../kit/mathematics';
import { PrefixAnswers } from '../lib/answers';
import { Floors, type FloorLayout } from '../lib/floors/construction';

const LAYOUT: FloorLayout = {
  whole: PeriodicSet.ALL,
  // Any fresh number would do. Some room between the holes lets the learner rest on an index.
  marker: (previous, largest) => 4 + Math.max(previous, largest),
  witness: (marker) => marker,
  holes: () => [],
};

export function* adversary({ machine, opponent }: InDuel) {
  const floors = new Floors(machine, new PrefixAnswers(opponent), LAYOUT);
  for (; ; yield END_OF_STAGE) {
    const { kind, ...level } = yield* floors.nextStage();
    yield step(kind, level);
  }
}
