// The judge sees a guess with a shut gate as the data alone. This says when that may be believed.
import type { FollowedOnText, Look } from '../../../kit/charts';
import { OPPONENT, PeriodicSet } from '../../../kit/mathematics';
import { BC_STAR, cannotTell, monitor, readAt, WEAK_APPROX } from '../../../kit/verdicts';
import type { Monitor, Wait } from '../../../kit/verdicts';
import { grouped, tex } from '../../../kit/words';
import { evidenceOn, outputsOnText, type OutputsOnText } from '../lib/errors';
import { LASTED, lastIn, textOwes } from '../lib/waits';
import type { learner } from './learner';
import type { WatchedGuesses } from './watched';

const MORE_STEPS = 'The set-up can give the search more.';

/** WeakApprox for M. `premise` watches whether O is BC*. */
function weaklyApproximates(subject: OutputsOnText, watched: WatchedGuesses, premise: Monitor): Monitor {
  const { outputs, source, standIn } = subject;

  /** Outright, or because the second half of the text has brought nothing new. */
  function seemsFinite(look: Look): boolean {
    const evidence = evidenceOn(look, subject);
    const { truth, late, length } = evidence;
    return truth.exact instanceof PeriodicSet
      ? truth.exact.isFinite
      : readAt(evidence, late) === readAt(evidence, length - 1);
  }

  function waits(look: Look): Wait | undefined {
    const { length } = evidenceOn(look, subject);
    const isFinite = seemsFinite(look);
    const row = lastIn(isFinite ? watched.open : watched.shut, length / LASTED, length);
    if (row === undefined) return textOwes(look, subject);
    const text = isFinite
      ? tex`At stage ${grouped(row)}, some $\tau$ still kept $O$’s guesses large. If $O$ is $\mathrm{BC}^*$ on every text, that ends.`
      : `At stage ${grouped(row)} the gate was still shut.`;
    return { text };
  }

  const judged = monitor(WEAK_APPROX, outputs, source, { of: 'M', assumes: [premise], standIn, waits });
  return (look) => {
    const found = judged(look);
    if (!found || !source.target) return found;
    const { late, length } = evidenceOn(look, subject);
    // On a finite target, the proof keeps the gates of a BC* learner shut.
    const isExpected = seemsFinite(look) && premise(look)?.status === 'holds';
    const row = lastIn(isExpected ? watched.cut : watched.shut, late, length);
    if (row === undefined) return found;
    const because = `The gate of stage ${grouped(row)} may yet open.`;
    const reason =
      premise(look)?.status === 'unsettled' ? tex`And $O$ has not been $\mathrm{BC}^*$.` : MORE_STEPS;
    return { title: found.title, because, ...cannotTell(`${because} ${reason}`) };
  };
}

export function giveVerdicts(moves: FollowedOnText<typeof learner>, watched: WatchedGuesses): void {
  const { run, source } = moves;
  const [premise] = run.check(moves.outputs(OPPONENT), source, [BC_STAR], { of: 'O' });
  run.watch(weaklyApproximates({ ...outputsOnText(moves), standIn: watched.at }, watched, premise));
  moves.on({
    open: () => run.withdraw('gate'),
    search({ steps, waited }) {
      const words = waited
        ? tex`No $\tau$ is found in ${grouped(steps)} steps.`
        : tex`${grouped(steps)} steps are too few to ask $O$ about even one $\tau$.`;
      run.find('gate', 'searching', `${words} ${MORE_STEPS}`);
    },
  });
}
