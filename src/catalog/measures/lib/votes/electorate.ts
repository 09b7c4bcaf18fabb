// A learner's guesses on all branches of a tree, with the branches on which it is in one state merged.
import { aside, Examiner, Exhausted } from '../../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Sequence, Work } from '../../../../kit/mathematics';
import { grouped } from '../../../../kit/words';
import { fingerprint } from './fingerprint';

const MOST_BLOCS = 2048;
/** In bytes: a bloc with its edges, a census of one bloc, and each count in that. */
const [BLOC, CENSUS, COUNT] = [300, 200, 80];

/** The branches of one level that the learner cannot tell apart. */
export interface Bloc {
  readonly level: number;
  /** Its guess. The root has none. */
  readonly index: number;
  /** One of its strings. */
  readonly string: Sequence;
  parents: readonly { bloc: Bloc; bits: number[] }[];
  children: readonly Bloc[];
}

/** Some branches of one level: their guess, their share of its mass, and perhaps their number of ones. */
export interface Ward {
  index: number;
  share: number;
  ones?: number;
}

/** Shows the next level of the tree at `root`, on which the learner has so many states. `bias` is the chance of a 1. */
export const newLevel = (root: Bloc, states: number, wards: Ward[], bias: number) =>
  aside('level', { root, states, wards, bias });

export class Electorate {
  readonly levels: Bloc[][];
  private states = new Map<Bloc, LearnerState>();
  /** Asks a learner whose state cannot be compared, one string at a time. */
  private readonly examiner: Examiner;

  constructor(
    learner: Learner,
    private readonly machine: Machine,
  ) {
    const root: Bloc = { level: 0, index: -1, string: machine.empty, parents: [], children: [] };
    const state = learner.start(machine);
    this.levels = [[root]];
    this.examiner = new Examiner(learner, machine);
    if (state.copy && state.memory) this.states.set(root, state);
  }

  get depth(): number {
    return this.levels.length - 1;
  }

  /** Adds a level: every branch reads the `shared` bits, and then splits on one more. */
  *grow(shared: number[] = []): Work<Bloc[]> {
    const level = this.levels.length;
    const blocs = new Map<string | Sequence, Bloc>();
    const states = new Map<Bloc, LearnerState>();
    const ways = [0, 1].map((bit) => [...shared, bit]);
    for (const parent of this.levels[level - 1])
      for (const [bit, bits] of ways.entries()) {
        const string = parent.string.concat(bits);
        const before = this.states.get(parent);
        const state = before && bit === 0 ? yield* before.copy!() : before;
        let index = -1;
        if (state) for (const each of bits) index = yield* state.next(each);
        else index = yield* this.examiner.ask(string);
        const memory = state && fingerprint(state.memory!());
        const key = memory === undefined ? string : `${index} ${memory}`;
        if (!blocs.has(key)) blocs.set(key, { level, index, string, parents: [], children: [] });
        const bloc = blocs.get(key)!;
        if (state) states.set(bloc, state);
        // `push` would leave room for sixteen more in each list.
        bloc.parents = bloc.parents.concat({ bloc: parent, bits });
        parent.children = parent.children.concat(bloc);
        requireFew(blocs.size, level);
      }
    this.states = states;
    this.machine.memory.book(BLOC * blocs.size);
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
export class BranchCensus<T> {
  private readonly counts = new Map<Bloc, Map<T, bigint>>();

  constructor(
    private readonly machine: Machine,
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
    this.machine.memory.book(CENSUS + COUNT * counts.size);
    yield counts.size;
    return counts;
  }

  /** Lets go of those blocs, which must have been counted, or of all. */
  forget(blocs: Iterable<Bloc> = this.counts.keys()): void {
    for (const bloc of blocs) {
      this.machine.memory.book(-CENSUS - COUNT * this.counts.get(bloc)!.size);
      this.counts.delete(bloc);
    }
  }
}

export function addTo<Key>(sums: Map<Key, bigint>, key: Key, amount: bigint): void {
  sums.set(key, (sums.get(key) ?? 0n) + amount);
}

/** The least index of greatest weight, from weights in order of index. */
export function heaviest(weights: Iterable<[number, bigint]>): number | undefined {
  let best: [number, bigint] | undefined;
  for (const each of weights) if (!best || each[1] > best[1]) best = each;
  return best?.[0];
}
