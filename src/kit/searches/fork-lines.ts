import { datumName } from '../../core/machine/sequence';
import { plural } from '../../core/notation';
import { upTo } from '../../core/numbers';
import { hyp, plain, tex } from '../../core/trace/rich-text';
import { waitingLine } from '../drivers/duel';
import { line } from '../moves/proof';
import type { Branch } from './fork';

const after = ({ input, stem, depth }: Branch) =>
  depth > 5
    ? tex`$\sigma$ and ${plural(depth, 'more datum', 'more data')}`
    : tex`$\sigma$ and then ${plain(
        upTo(depth)
          .map((i) => datumName(input.at(stem.input.length + i)))
          .join(', '),
      )}`;

/** The lines of a proof that `fork` steps through. `ways` says what the two continuations are. */
export const forkLines = (ways: string, learner = 'M') => ({
  same: line<Branch>(
    tex`Try $${learner}$ on two ways to continue $\sigma$, in turn and a datum further each time: ${ways}.`,
    (branch) => `After ${after(branch)}, the guess is still ${hyp(branch.guess)}.`,
  ),
  differs: line<Branch>(
    tex`Stop as soon as a guess differs from $${learner}(\sigma)$.`,
    (branch) =>
      `After ${after(branch)}, the guess changes from ${hyp(branch.stem.guess)} to ${hyp(branch.guess)}.`,
  ),
  waiting: waitingLine(`If $${learner}$ does not answer, wait.`, learner),
});
