import type { FollowedOnText, Look, Variable } from '../../../kit/charts';
import { periodicSet, PeriodicSet } from '../../../kit/mathematics';
import { assess, BC, cannotTell, exactTarget, holds, unsettled } from '../../../kit/verdicts';
import type { Monitor, Result } from '../../../kit/verdicts';
import { grouped, plain, tex } from '../../../kit/words';
import { COLUMNS } from './construction';
import type { learner } from './learner';

/** A level's set, and the stage since which it has been that. */
interface DatedSet {
  set: PeriodicSet;
  since: number;
}

const MOST_NAMED = 3;

const isCutOff = (set: unknown) =>
  set instanceof PeriodicSet && set.isFinite && set.exceptions.some((x) => x > 0 && x % 3 === 0);

function noLevel(levels: readonly DatedSet[]): Result {
  const named = levels
    .slice(0, MOST_NAMED)
    .map(({ set }, n) => `$L_{${n}}$ lacks ${plain(COLUMNS.whole.minus(set).name())}`);
  return unsettled(
    `The target is none of the levels as they stand. Of $0$ and the non-multiples of $3$, ${named.join(', ')}.`,
  );
}

export function judgeLearner(reading: FollowedOnText<typeof learner>): void {
  const { run, source } = reading;
  const history: Variable<DatedSet[]> = reading.track({
    levels({ levels }) {
      const before = history.at() ?? [];
      return levels.map(({ set }, n) => (before[n]?.set === set ? before[n] : { set, since: run.stage }));
    },
  });
  const levelsAt = (look: Look) => history.at(look.step) ?? [];
  const levelOf = (look: Look) =>
    look.observer.memo(history, look.step, () =>
      levelsAt(look).findIndex(
        ({ set }) => assess(look, source, look.observer.indexOf(periodicSet(set))).is !== 'wrong',
      ),
    );

  function membershipAt(look: Look): Result {
    if (isCutOff(exactTarget(source)))
      return cannotTell(
        tex`The run does not list the sets that were cut off. The learner guesses every finite set with some $3t$.`,
      );
    const n = levelOf(look);
    return n < 0
      ? noLevel(levelsAt(look))
      : holds(`It is not seen to differ from $L_{${n}}$ as that stands.`);
  }
  const membership: Monitor = (look) => {
    if (!source.target || levelsAt(look).length === 0) return undefined;
    return { title: 'target in the class', ...membershipAt(look) };
  };
  run.watch(membership);

  run.check(reading.outputs(), source, [BC], {
    assumes: [membership],
    waits(look) {
      const n = source.target ? levelOf(look) : -1;
      const since = levelsAt(look)[n]?.since;
      return since >= look.stage >> 1
        ? {
            text: `$L_{${n}}$ has been the target only since stage ${grouped(since)}.`,
            until: 2 * since + 4,
          }
        : undefined;
    },
  });
}
