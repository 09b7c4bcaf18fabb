import type { Run } from '../../../kit/charts';
import { GrowingSet, PAUSE, PeriodicSet, template } from '../../../kit/mathematics';
import type { Learner, Term, Work } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import type { Floors, Layout, Level, Move } from '../lib/floors';

/** Three columns: 3x holds the learner's name, 3x + 1 the witnesses, and 3x + 2 the markers. */
export const COLUMNS: Layout = {
  whole: new PeriodicSet([false, true, true], [0]),
  marker: (previous, largest, stage) => Math.max(previous + 1, Math.floor(largest / 3) + 1, stage),
  witness: (marker) => 3 * marker + 1,
  holes: (marker) => [3 * marker + 2],
};

/**
 * Lists the last of the nested `sets`, and falls back on a larger one whenever the construction drops a level.
 * φ_log(u) is the number of levels whose sets stage u leaves as they are.
 */
const hedged = template('hedged', (log: number, stage: number, sets: readonly PeriodicSet[]) => ({
  name: () => `L${subscript(sets.length - 1)} as of stage ${stage}`,
  about: 'Lists a level’s set. If a later stage drops that level, it goes on to list the highest level left.',
  reading: 'set',
  *compute(x, machine) {
    const holding = sets.filter((set) => set.has(x)).length;
    if (holding === 0) return undefined;
    for (let u = stage + 1; holding < sets.length; u++) if ((yield* machine.phi(log, u))! <= holding) break;
    return 0;
  },
}));

/** The construction's log, which the hedged guesses read. */
export class LevelLog {
  private readonly own;

  constructor(run: Run) {
    this.own = run.ownIndex('the log', {
      about: 'Gives, for each stage, the number of levels whose sets it leaves as they are.',
    });
  }

  add({ kind, level }: Move): void {
    this.own.write(this.own.size, kind === 'struck' ? level.n : level.n + 1);
  }

  /** The guess on data that are not cut off: the level below the first marker among them. */
  guess(isDatum: (x: number) => boolean, levels: readonly Level[]): Term {
    const told = levels.findIndex(({ n, marker }) => n > 0 && isDatum(3 * marker + 2));
    const sets = levels.slice(0, told < 0 ? undefined : told).map(({ set }) => set);
    return hedged(this.own.index, this.own.size - 1, sets);
  }
}

/** The BC learner. It runs one stage of the construction for each datum. */
export const markerLearner = (floors: Floors, log: LevelLog): Learner => ({
  key: 'marker learner',
  start(machine) {
    const data = new GrowingSet();
    let isCutOff = false;
    return {
      *next(datum): Work<number> {
        log.add(yield* floors.next());
        if (datum !== PAUSE) data.add(datum);
        isCutOff ||= datum > 0 && datum % 3 === 0;
        return machine.claim(isCutOff ? data.term() : log.guess((x) => data.has(x), floors.levels));
      },
    };
  },
});
