// A learner's guesses on all branches of a tree, with the branches on which it is in one state merged.
import { Examiner, Exhausted } from '../../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Sequence, Work } from '../../../../kit/mathematics';
import { grouped } from '../../../../kit/words';
import { fingerprint } from './fingerprint';

const MOST_BLOCS = 2048;

/** The branches of one level that the learner cannot tell apart. */
export interface Bloc {
  readonly level: number;
  /** Its guess. The root has none. */
  readonly index: number;
  /** One of its strings. */
  readonly string: Sequence;
  readonly parents: { bloc: Bloc; bits: number[] }[];
  readonly children: Bloc[];
}

export class Electorate {
  readonly levels: Bloc[][];
  private minds = new Map<Bloc, LearnerState>();
  /** Asks a learner whose state cannot be compared, one string at a time. */
  private readonly examiner: Examiner;

  constructor(learner: Learner, machine: Machine) {
    const root: Bloc = { level: 0, index: -1, string: machine.empty, parents: [], children: [] };
    const mind = learner.start(machine);
    this.levels = [[root]];
    this.examiner = new Examiner(learner, machine);
    if (mind.copy && mind.memory) this.minds.set(root, mind);
  }

  get depth(): number {
    return this.levels.length - 1;
  }

  /** Adds a level: every branch reads the `shared` bits, and then splits on one more. */
  *grow(shared: number[] = []): Work<Bloc[]> {
    const level = this.levels.length;
    const [blocs, minds] = [new Map<string | Sequence, Bloc>(), new Map<Bloc, LearnerState>()];
    for (const parent of this.levels[level - 1])
      for (const bit of [0, 1]) {
        const bits = [...shared, bit];
        const string = parent.string.concat(bits);
        const before = this.minds.get(parent);
        const mind = before && bit === 0 ? yield* before.copy!() : before;
        let index = -1;
        if (mind) for (const each of bits) index = yield* mind.next(each);
        else index = yield* this.examiner.ask(string);
        const state = mind && fingerprint(mind.memory!());
        const key = state === undefined ? string : `${index} ${state}`;
        if (!blocs.has(key)) blocs.set(key, { level, index, string, parents: [], children: [] });
        const bloc = blocs.get(key)!;
        if (mind) minds.set(bloc, mind);
        bloc.parents.push({ bloc: parent, bits });
        parent.children.push(bloc);
        requireFew(blocs.size, level);
      }
    this.minds = minds;
    this.levels.push([...blocs.values()]);
    return this.levels[level];
  }
}

function requireFew(states: number, level: number): void {
  if (states > MOST_BLOCS)
    throw new Exhausted(
      `Level ${level} has more than ${grouped(MOST_BLOCS)} different states. Branches merge only for a learner with start and step that keeps a small state, and for measures with few states.`,
    );
}

/** Counts the branches in a bloc by some quantity that is worked out along each branch. */
export class Census<T> {
  private readonly counts = new Map<Bloc, Map<T, bigint>>();

  constructor(
    private readonly atRoot: T,
    private readonly step: (before: T, bits: number[], from: Bloc, to: Bloc) => Work<T>,
  ) {}

  *of(bloc: Bloc): Work<Map<T, bigint>> {
    if (this.counts.has(bloc)) return this.counts.get(bloc)!;
    const counts = new Map<T, bigint>(bloc.level === 0 ? [[this.atRoot, 1n]] : []);
    for (const { bloc: parent, bits } of bloc.parents)
      for (const [before, count] of yield* this.of(parent))
        addTo(counts, yield* this.step(before, bits, parent, bloc), count);
    requireFew(counts.size, bloc.level);
    this.counts.set(bloc, counts);
    yield counts.size;
    return counts;
  }
}

export function addTo<Key>(sums: Map<Key, bigint>, key: Key, amount: bigint): void {
  sums.set(key, (sums.get(key) ?? 0n) + amount);
}
