import { PeriodicSet } from '../../../kit/mathematics';
import type { Examiner, OwnIndex, Term, Workspace } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import { PrefixAnswers } from '../lib/answers';
import { Floors, type FloorLayout } from '../lib/floors/construction';

/** Three columns: 3x holds the learner's name, 3x + 1 the witnesses, and 3x + 2 the markers. */
export const COLUMNS: FloorLayout = {
  whole: new PeriodicSet([false, true, true], [0]),
  marker: (previous, largest, stage) => Math.max(previous + 1, Math.floor(largest / 3) + 1, stage),
  witness: (marker) => 3 * marker + 1,
  holes: (marker) => [3 * marker + 2],
};

/**
 * Lists the last of the nested `sets`, and falls back on a larger one whenever the construction drops a level.
 * φ_log(u) is the number of levels whose sets stage u leaves as they are.
 */
const hedged = (log: number, stage: number, sets: readonly PeriodicSet[]): Term => ({
  // A stage has one set at each level, so the key need not spell them out.
  key: `hedged ${log} ${stage} ${sets.length}`,
  args: [log, stage, sets],
  name: () => `L${subscript(sets.length - 1)} as of stage ${stage}`,
  about: 'Lists a level’s set. If a later stage drops that level, it goes on to list the highest level left.',
  reading: 'set',
  *compute(x, machine) {
    const holding = sets.filter((set) => set.has(x)).length;
    if (holding === 0) return undefined;
    for (let u = stage + 1; holding < sets.length; u++) if ((yield* machine.phi(log, u))! <= holding) break;
    return 0;
  },
});

/** The family as it is built against M, with the log that the hedged guesses read. */
export class NestedFamily {
  readonly floors: Floors;
  private readonly log: OwnIndex;

  constructor({ machine, ownIndex }: Workspace, opponent: Examiner) {
    this.floors = new Floors(machine, new PrefixAnswers(opponent), COLUMNS);
    this.log = ownIndex('the log', {
      about: 'Gives, for each stage, the number of levels whose sets it leaves as they are.',
    });
  }

  *nextStage() {
    const change = yield* this.floors.nextStage();
    this.log.write(this.log.size, change.kind === 'strike' ? change.n : change.n + 1);
    return change;
  }

  /** The guess on data that are not cut off: the level below the first marker among them. */
  guess(data: { has(x: number): boolean }): Term {
    const { levels } = this.floors;
    const told = levels.findIndex(({ n, marker }) => n > 0 && data.has(3 * marker + 2));
    const sets = levels.slice(0, told < 0 ? undefined : told).map(({ set }) => set);
    return hedged(this.log.index, this.log.size - 1, sets);
  }
}
