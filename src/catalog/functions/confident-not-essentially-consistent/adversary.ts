import { END_OF_STAGE, present, step, type Workspace } from '../../../kit/mathematics';
import { TrunkAndBranches } from './construction';
import { ThreeLearners } from './learners';

/** Runs the construction against e. Beside it the learners read the newest value of each stage, which is e at first. */
export function* adversary(workspace: Workspace, e: number) {
  const construction = new TrunkAndBranches(workspace, e);
  const learners = new ThreeLearners(workspace);
  yield present(construction.latest);
  yield step('start', { e, trunk: construction.trunk.index, sigma: construction.latest });
  for (;;) {
    yield* learners.read(construction.latest.last);
    yield END_OF_STAGE;
    yield* construction.nextStage();
  }
}
