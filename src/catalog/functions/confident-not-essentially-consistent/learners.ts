// The explanatory learners of C₁ and C₂, and the confident learner that switches between them.
import { aside, conjecture, END_OF_STAGE, Fault, offer, quietly, step } from '../../../kit/mathematics';
import type { OnText, Work, Workspace } from '../../../kit/mathematics';
import { TrunkAndBranches } from './construction';

/** The names under which the learners of C₁ and of C₂ conjecture. */
export const [TRUNKS, BRANCHES] = ['trunks', 'branches'];

/** Each learner reads e = f(0), and simulates one stage of the construction against e for each further datum. */
export class ThreeLearners {
  private simulated: TrunkAndBranches | undefined;

  constructor(private readonly workspace: Workspace) {}

  /** One output of each. */
  *read(datum: number) {
    const before = this.simulated?.k;
    if (this.simulated) yield* simulateStage(this.simulated);
    else this.simulated = new TrunkAndBranches(this.workspace, datum);
    const { k, trunk, branch } = this.simulated;
    yield conjecture(trunk.index, TRUNKS);
    yield conjecture(branch.index, BRANCHES);
    yield step('explain', { trunk: trunk.index, branch: branch.index });

    const grown = k !== before;
    const guess = grown ? trunk.index : branch.index;
    yield conjecture(guess);
    yield step('learn', { guess, grown });
    if (grown) yield aside('grown');
  }
}

/** If program e fails, the construction stands still from then on, and the learners go on. */
function* simulateStage(construction: TrunkAndBranches): Work {
  try {
    yield* quietly(construction.nextStage());
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    yield;
  }
}

export function* onAnyText(given: OnText & Workspace) {
  const learners = new ThreeLearners(given);
  for (;;) yield* learners.read(yield* given.text.next());
}

/** The trunk, or the branch with that number. */
export type TrunkOrBranch = 'trunk' | number;

/** A copy of the construction against e makes the text. While it has no next value, stages pass without a datum. */
export function* onBuiltText(workspace: Workspace, e: number, built: TrunkOrBranch) {
  const learners = new ThreeLearners(workspace);
  const maker = new TrunkAndBranches(workspace, e);
  const chosen = () => (built === 'trunk' ? maker.trunk : maker.k === built ? maker.branch : undefined);
  for (let x = 0, waited = 0; ; yield END_OF_STAGE) {
    if (chosen()?.at(x) === undefined) yield* quietly(maker.nextStage());
    if (built !== 'trunk' && maker.k > built)
      return `The trunk has left branch $${built}$, which is therefore in neither class.`;
    const datum = chosen()?.at(x) as number | undefined;
    if (datum === undefined) {
      waited++;
      yield step('awaited', { x, waited });
      continue;
    }
    if (x === 0) yield aside('begun', { index: chosen()!.index });
    yield offer(datum);
    yield* learners.read(datum);
    x++;
    waited = 0;
  }
}
