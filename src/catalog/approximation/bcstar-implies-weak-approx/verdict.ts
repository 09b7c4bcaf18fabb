// The judge sees a guess with a shut gate as the data alone. This says when that may be believed.
import type { Look } from '../../../kit/charts';
import { PeriodicSet, type Column } from '../../../kit/mathematics';
import { cannotTell, monitor, readAt, WEAK_APPROX, type Monitor, type Wait } from '../../../kit/verdicts';
import { grouped, tex } from '../../../kit/words';
import { evidenceOn, type Subject } from '../lib/errors';
import { LASTED, textOwes } from '../lib/waits';
import type { WatchedGuesses } from './watched';

export const MORE_STEPS = 'The set-up can give the search more.';

/** The last of these rows that lies in [from, to). */
function lastIn(rows: Column, from: number, to: number): number | undefined {
  const count = rows.countUpTo(to - 1);
  return count > 0 && rows.at(count - 1) >= from ? rows.at(count - 1) : undefined;
}

/** WeakApprox for N. `premise` watches whether O is BC*. */
export function weaklyApproximates(subject: Subject, watched: WatchedGuesses, premise: Monitor): Monitor {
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

  const judged = monitor(WEAK_APPROX, outputs, source, { of: 'N', assumes: [premise], standIn, waits });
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
