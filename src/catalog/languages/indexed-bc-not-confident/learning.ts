import { Variable, type Look, type Run } from '../../../kit/charts';
import { textSource, type TextPlan } from '../../../kit/entry';
import { periodicSet, PeriodicSet, type Learner, type Term, type Work } from '../../../kit/mathematics';
import { assess, BC, cannotTell, exactTarget, holds, unsettled } from '../../../kit/verdicts';
import type { Monitor, Result } from '../../../kit/verdicts';
import { grouped, plain, tex } from '../../../kit/words';
import { Floors } from '../lib/floors';
import { Answers } from '../lib/staircase';
import { learnText } from '../lib/text-half';
import { COLUMNS, LevelLog, markerLearner } from './learner';
import { proof } from './proof';

/** A level's set, and the stage since which it has been that. */
interface Standing {
  set: PeriodicSet;
  since: number;
}

const MOST_NAMED = 3;

const isCutOff = (set: unknown) =>
  set instanceof PeriodicSet && set.isFinite && set.exceptions.some((x) => x > 0 && x % 3 === 0);

function noLevel(levels: readonly Standing[]): Result {
  const named = levels
    .slice(0, MOST_NAMED)
    .map(({ set }, n) => `$L_{${n}}$ lacks ${plain(COLUMNS.whole.minus(set).name())}`);
  return unsettled(
    `The target is none of the levels as they stand. Of $0$ and the non-multiples of $3$, ${named.join(', ')}.`,
  );
}

/** The BC learner on the user's text, while the class is built against M. */
export function* runLearner(
  run: Run,
  values: { opponent: Learner; target: Term; text: TextPlan },
): Work<string> {
  const source = textSource('set', values.text, values.target);
  const log = new LevelLog(run);
  const floors = new Floors(run.machine, new Answers(values.opponent, run.machine), COLUMNS);
  const standings = new Variable<Standing[]>(run);
  const levelsAt = (look: Look) => standings.at(look.step) ?? [];
  const levelOf = (look: Look) =>
    look.observer.memo(standings, look.step, () =>
      levelsAt(look).findIndex(
        ({ set }) => assess(look, source, look.observer.indexOf(periodicSet(set))).is !== 'wrong',
      ),
    );

  const membership: Monitor = (look) => {
    if (!source.target || levelsAt(look).length === 0) return undefined;
    const title = 'target in the class';
    if (isCutOff(exactTarget(source)))
      return {
        title,
        ...cannotTell(
          tex`The run does not list the sets that were cut off. The learner guesses every finite set with some $3t$.`,
        ),
      };
    const n = levelOf(look);
    return {
      title,
      ...(n < 0
        ? noLevel(levelsAt(look))
        : holds(`It is not seen to differ from $L_{${n}}$ as that stands.`)),
    };
  };
  run.watch(membership);

  return yield* learnText(run, {
    source,
    learner: markerLearner(floors, log),
    criterion: BC,
    claim: {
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
    },
    tell(guess, read) {
      const before = standings.at() ?? [];
      standings.set(
        floors.levels.map(({ set }, n) => (before[n]?.set === set ? before[n] : { set, since: run.stage })),
      );
      run.at(proof.learn, guess, read);
    },
  });
}
