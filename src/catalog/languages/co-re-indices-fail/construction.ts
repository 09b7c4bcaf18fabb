import {
  among,
  aside,
  conjecture,
  END_OF_STAGE,
  Listing,
  offer,
  OPPONENT,
  RecurringIndex,
  recurs,
  step,
  upTo,
} from '../../../kit/mathematics';
import type { Learner, Machine, Work, Workspace } from '../../../kit/mathematics';
import { TaggedText } from '../lib/tagged-sets';
import { tagReader } from './learner';

/** W_e is the first program on the shelf. */
export const E = 0;

/** The two rows, W_e and B, are compared below this. */
export const boundAt = (stage: number): number => 8 + Math.floor(2 * Math.sqrt(stage));

/** The first stage that compares them at x. */
export const stageOfPlace = (x: number): number => Math.ceil(((x - 7) / 2) ** 2);

/** The holes that a co-r.e. index claims below `bound`. */
function* claimedHoles(machine: Machine, d: number, bound: number, steps: number): Work<Set<number>> {
  const holes = new Set<number>();
  for (let x = 0; x < bound; x++) if ((yield* machine.phi(d, 2 * x + 1, steps)) !== undefined) holes.add(x);
  return holes;
}

/** Both learners read a text for {e} ⊕ W_e, and M's recurring index is put to the test. */
export function* construction({ machine }: Workspace, opponent: Learner, stepsPerStage: number) {
  const M = opponent.start(machine);
  const exLearner = tagReader.start(machine);
  const listing = new Listing(machine, E);
  const text = new TaggedText(E);
  const returns = new RecurringIndex();
  for (let stage = 0; ; stage++, yield END_OF_STAGE) {
    const steps = (stage + 1) * stepsPerStage;
    const bound = boundAt(stage);
    text.add(yield* listing.fresh(steps));
    const datum = text.next();
    yield offer(datum);
    const index = yield* exLearner.next(datum);
    yield conjecture(index);
    if (stage === 0) {
      yield aside('rows', { listing, holes: undefined, bound });
      yield step('read', { index });
    }

    const guess = yield* M.next(datum);
    yield conjecture(guess, OPPONENT);
    returns.add(guess);
    const d = returns.least;
    const holes = d === undefined ? undefined : yield* claimedHoles(machine, d, bound, 20 * steps);
    yield aside('rows', { listing, holes, bound });
    yield step('recurring', { guess, d });
    if (!holes) continue;

    const isFinite = !recurs(bound, among([...holes]));
    const gap = upTo(bound).find((x) => !listing.has(x) && !holes.has(x));
    yield step('ask', { recurring: returns.all, isFinite, gap, bound });
  }
}
