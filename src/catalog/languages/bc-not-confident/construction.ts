// Theorem 13, proof 1. Its argument is not effective, so this is Claim 14 in miniature: a few sparse
// non-members a_0 < a_1 < … of W_e, and M on the sets that lack them.
import {
  aside,
  conjecture,
  END_OF_STAGE,
  finite,
  offer,
  RecurringIndex,
  step,
} from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, PeriodicSet, Work, Workspace } from '../../../kit/mathematics';
import { tagged, TaggedText, withExtras } from '../lib/tagged-sets';
import { BASE, findMembers, horizonAt } from './base-set';
import { taggedAddingLearner } from './learner';

const MOST_HOLES = 3;
/** The stages from one member of D to the next. */
const SPACING = 7;

/** Numbers below `horizon` that are not known to be members, each more than twice the one before. */
function sparseHoles(members: ReadonlySet<number>, horizon: number): number[] {
  const holes = [];
  for (let x = 0; x < horizon && holes.length < MOST_HOLES; x++) {
    if (members.has(x)) continue;
    holes.push(x);
    x = 2 * x + 1;
  }
  return holes;
}

/** A learner on the ascending text for {e} ⊕ (ℕ − holes). */
class TextWithHoles {
  private readonly state: LearnerState;
  /** Only the outputs after the last hole count, since before it the text is also one for a larger set. */
  private readonly returns = new RecurringIndex();
  private next = -1;

  constructor(
    learner: Learner,
    machine: Machine,
    readonly holes: readonly number[],
  ) {
    this.state = learner.start(machine);
  }

  /** The index that seems to recur. */
  get recurring(): number | undefined {
    return this.returns.least;
  }

  /** Whether the text is far enough past the last hole for an index to recur there. */
  get isPastHoles(): boolean {
    return this.next > 1.5 * this.holes.at(-1)! + 4;
  }

  *read(): Work {
    while (this.holes.includes(this.next)) this.next++;
    const x = this.next++;
    const index = yield* this.state.next(x < 0 ? 2 * BASE : 2 * x + 1);
    if (x > this.holes.at(-1)!) this.returns.add(index);
  }
}

/** The BC learner on a text for {e} ⊕ (W_e ∪ D), and the computable part of the argument against M. */
export function* firstProof(workspace: Workspace, opponent: Learner, extras: PeriodicSet) {
  const { machine } = workspace;
  const text = new TaggedText(BASE);
  const learner = taggedAddingLearner.start(machine);
  const members = new Set<number>();
  let sets: TextWithHoles[] = [];
  yield aside('target', { target: tagged(BASE, machine.claim(withExtras(BASE, finite(extras.exceptions)))) });

  for (let stage = 0; ; stage++, yield END_OF_STAGE) {
    text.add(yield* findMembers(workspace, members));
    if (stage % SPACING === 0) text.add(extras.exceptions.slice(stage / SPACING, stage / SPACING + 1));
    const datum = text.next();
    yield offer(datum);
    const guess = yield* learner.next(datum);
    yield conjecture(guess);
    yield aside('read', { members, guess });
    yield step('add', { guess });

    // M starts afresh on each set whose holes have moved.
    const holes = sparseHoles(members, horizonAt(stage));
    sets = holes.map((_, k) => {
      const first = holes.slice(0, k + 1);
      return sets[k]?.holes.join() === first.join() ? sets[k] : new TextWithHoles(opponent, machine, first);
    });
    for (const set of sets) yield* set.read();
    const recurring = sets.flatMap((set) => set.recurring ?? []);
    const twice = recurring.find((d, k) => recurring.indexOf(d) < k);
    yield aside('sets', { members, holes, sets, recurring, twice });
    yield step('sparse', { holes });
    if (sets.length > 1) yield step('claim', { twice });
  }
}
