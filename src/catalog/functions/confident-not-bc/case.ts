import type { Look, Variable } from '../../../kit/charts';
import { attempt, Examiner, upTo, type Learner, type Sequence } from '../../../kit/mathematics';
import type { Cases } from '../../../kit/verdicts';
import { grouped, hyp, plural, tex } from '../../../kit/words';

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

/** The level is how often N has been caught, and `sigmas` has what is written of φ_e. */
export const trapCases = (learner: Learner, e: number, sigmas: Variable<Sequence>): Cases => ({
  rising: ({ tip }) =>
    `$N$ has been caught ${plural(tip, 'time')}. If every search ends, it errs infinitely often on the self-describing ${hyp(e)}.`,
  stuck: ({ since }) =>
    tex`No guess of $N$ has been seen to predict a $0$ since stage ${grouped(since)}. If none ever does, $N$ fails on $\sigma 0^\infty$, which has finite support.`,
  doubt({ course, since, tip }, look) {
    if (course !== 'stuck' || look.stage - since > FARTHEST) return undefined;
    const p = laterCatch(look, learner, sigmas.at(look.step)!);
    if (p === undefined) return undefined;
    return `$N$ has been caught ${plural(tip, 'time')}, and this search will end too: its guess after ${plural(p, 'zero', 'zeros')} predicts a $0$.`;
  },
});
