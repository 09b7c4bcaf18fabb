import type { Followed, FollowingText, Look } from '../../../../kit/charts';
import { among, attempt, Examiner, PeriodicSequence, recurs, upTo } from '../../../../kit/mathematics';
import type { Learner, Sequence } from '../../../../kit/mathematics';
import { exactTarget, soleRecurring } from '../../../../kit/verdicts';
import type { Background, Progress, TextSource } from '../../../../kit/verdicts';
import { grouped, hyp, plural, tex } from '../../../../kit/words';
import type { ZeroTrap } from './adversary';

/** The longest run of zeros that the judge tries. A search that is past it has outrun the judge in steps too. */
const FARTHEST = 4096;

/** A number of zeros after which N’s guess predicts another, found with more zeros or steps than the search has had. */
function laterCatch(look: Look, learner: Learner, sigma: Sequence): number | undefined {
  const { observer } = look;
  const { steps } = look.judge.budget(look).place;
  return observer.memo(sigma, steps, () => {
    const examiner = new Examiner(learner, observer.machine);
    for (let p = 1; p <= FARTHEST; p *= 4) {
      const data = sigma.concat(upTo(p).map(() => 0));
      const guess = attempt(examiner.ask(data), steps);
      if (guess === undefined) break;
      if (observer.probe(guess, data.length, { steps, effort: steps / 2 }).answer === 0) return p;
    }
    return undefined;
  });
}

/** Names the case of the duel. The level is how often N has been caught. */
export function judgeTrap(duel: Followed<ZeroTrap['spring']>, learner: Learner): Progress {
  const sigmas = duel.track({ written: ({ sigma }) => sigma });
  return duel.progress({
    rising: ({ tip }, look) =>
      `$N$ has been caught ${plural(tip, 'time')}. If every search ends, it errs infinitely often on the self-describing ${hyp(sigmas.at(look.step)!.at(0))}.`,
    stuck: ({ since }) =>
      tex`No guess of $N$ has been seen to predict a $0$ since stage ${grouped(since)}. If none ever does, $N$ fails on $\sigma 0^\infty$, which has finite support.`,
    doubt({ course, since, tip }, look) {
      if (course !== 'stuck' || look.stage - since > FARTHEST || learner.interviewed) return undefined;
      const p = laterCatch(look, learner, sigmas.at(look.step)!);
      if (p === undefined) return undefined;
      return `$N$ has been caught ${plural(tip, 'time')}, and this search will end too: its guess after ${plural(p, 'zero', 'zeros')} predicts a $0$.`;
    },
  });
}

type Waits = NonNullable<Background['waits']>;

/** On a target of finite support, the learner "a table after a zero, and f(0) otherwise" waits for its last table. */
export function lastTable(source: TextSource): Waits {
  const exact = exactTarget(source);
  if (!(exact instanceof PeriodicSequence) || exact.cycle.some(Boolean)) return () => undefined;
  const end = exact.opening.length;
  const support = exact.opening.flatMap((value, x) => (value === 0 ? [] : [x]));
  return ({ stage }) =>
    stage < 3 * end + 8 || recurs(stage + 1, among(support))
      ? { text: `The last run of zeros begins only at $${end}$.`, until: Math.max(3 * end + 8, 2 * stage) }
      : undefined;
}

/** It waits for that, or for enough runs of zeros to show that each table is dropped. */
export function oneRecurring(moves: FollowingText): Waits {
  const { tape } = moves.run;
  const outputs = moves.outputs();
  const settling = lastTable(moves.source);
  return (look) => {
    const length = outputs.outputs.lengthAt(look.step);
    const isAlone = soleRecurring(look, outputs) === tape.cell(0);
    const last = outputs.occurrences.lastRow(tape.cell(0), length);
    const text = `It is too soon to tell if values other than $0$ keep coming. The last was at $${last}$.`;
    return settling(look) ?? (isAlone || last < 0 ? undefined : { text });
  };
}
