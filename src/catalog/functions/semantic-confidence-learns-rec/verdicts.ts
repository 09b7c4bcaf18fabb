// The theorem's conclusion: the indices of just one function recur.
import type { Conjectures, Followed, Look } from '../../../kit/charts';
import { among, Column, KeyLog, recurs } from '../../../kit/mathematics';
import { assess, cannotTell, holds, UNKNOWN_TARGET, unsettled } from '../../../kit/verdicts';
import type { Result, TextSource } from '../../../kit/verdicts';
import { grouped, hyp, plural } from '../../../kit/words';
import type { learner } from './learner';

const FEWEST_STAGES = 8;

/** What each output was counted as, in order: a program, or empty. A revised output is counted again. */
function censusOf(moves: Followed<typeof learner>) {
  const { run } = moves;
  const log = new KeyLog<number | { e: number }>();
  const steps = new Column();
  const revisedAt = new Map<{ e: number }, number>();
  function record(key: number | { e: number }): void {
    steps.push(run.stamp(2));
    log.add(key);
  }
  moves.on({
    follows: ({ d }) => record(d),
    empty: ({ output }) => record(output),
    revised: ({ outputs }) => outputs.forEach((output) => revisedAt.set(output, run.length)),
  });
  return {
    /** The programs that outputs keep following. */
    followed: (step: number) => log.recurring(steps.countUpTo(step)).filter((key) => typeof key === 'number'),
    /** Whether outputs g(e, n) with e below the bound, and empty as far as is known at that step, keep coming. */
    emptyRecurs: (step: number, bound = Infinity) =>
      recurs(steps.countUpTo(step), (from, to) => {
        for (let row = from; row < to; row++) {
          const key = log.indexAt(row);
          if (typeof key !== 'number' && key.e < bound && (revisedAt.get(key) ?? Infinity) > step)
            return true;
        }
        return false;
      }),
  };
}

type Census = ReturnType<typeof censusOf>;

const later = ({ stage }: Look) => ({ until: Math.max(2 * FEWEST_STAGES, 2 * stage) });

function onDiagonal(look: Look, census: Census): Result {
  const [d] = census.followed(look.step);
  if (d !== undefined)
    return cannotTell(
      `Outputs keep following ${hyp(d)}, which so far fits the stand-in. Run on, or raise the patience.`,
      later(look),
    );
  return census.emptyRecurs(look.step)
    ? holds('Outputs that are empty so far keep coming, and no program keeps being followed.')
    : cannotTell('No function has kept recurring so far.', later(look));
}

/** The target is the last program of the shelf, so an output that may search that far is not empty. */
function onTarget(look: Look, census: Census, source: TextSource): Result {
  const target = look.observer.machine.shelfSize - 1;
  const followed = census.followed(look.step).map((d) => ({ d, ...assess(look, source, d) }));
  const other = followed.find(({ is }) => is !== 'right');
  if (other) {
    const text = `Outputs keep following ${hyp(other.d)}, but it ${other.words}.`;
    if (other.is === 'open') return cannotTell(text, { harder: other.harder });
    const because = 'No output made on data past that place can follow it.';
    const until = Math.max(3 * (other.at ?? 0), 2 * look.stage);
    return { ...cannotTell(`${text} ${because}`, { until }), because };
  }
  if (census.emptyRecurs(look.step, target))
    return cannotTell('Empty outputs are still coming, as smaller programs drop out.', later(look));
  if (followed.length === 0)
    return cannotTell(
      `No program has been followed for long. The search must first see one give the data; more steps a stage may speed that up.`,
      later(look),
    );
  const [{ d, words }] = followed;
  const which =
    followed.length > 1 ? `${plural(followed.length, 'program')} for $f$, first ${hyp(d)}` : hyp(d);
  return holds(`Only $f$ keeps recurring. The outputs follow ${which}, which ${words}.`);
}

function verdict(look: Look, outputs: Conjectures, census: Census, source?: TextSource): Result {
  const length = outputs.outputs.lengthAt(look.step);
  if (source && !source.target) return cannotTell(UNKNOWN_TARGET);
  if (look.stage < FEWEST_STAGES) return cannotTell('Too few data to tell.', later(look));
  const stages = { length, at: (row: number) => outputs.stageAt(row) };
  if (recurs(look.stage + 1, among(stages)))
    return source ? onTarget(look, census, source) : onDiagonal(look, census);
  const silence = `The printed rules have given no output${length > 0 ? ` since stage ${grouped(outputs.stageAt(length - 1))}` : ''}.`;
  if (source)
    return cannotTell(
      `${silence} They wait for a program for $f$; more steps a stage may speed that up.`,
      later(look),
    );
  const because = 'The true diagonal differs from each program at its own index.';
  return { ...unsettled(`${silence} ${because}`), because };
}

/** There is no source for the diagonal. */
export function giveVerdicts(moves: Followed<typeof learner>, source: TextSource | undefined): void {
  const census = censusOf(moves);
  const outputs = moves.outputs();
  moves.run.watch((look) =>
    look.step < 0 ? undefined : { title: 'one function recurs', ...verdict(look, outputs, census, source) },
  );
}
