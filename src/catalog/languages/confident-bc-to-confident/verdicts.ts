import type { FollowedOnText, Look } from '../../../kit/charts';
import { countWhile, OPPONENT, outlasting, pad } from '../../../kit/mathematics';
import {
  afterOthers,
  assess,
  BC,
  CONFIDENT,
  evidenceOf,
  monitor,
  PARTIAL,
  representatives,
} from '../../../kit/verdicts';
import type { Monitor, Standard, Wait } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { horizon, stageOfHorizon, type learner } from './learner';

/** Tells the judge whether the premise of Theorem 20 holds, and what the last seam is waiting for. */
export function giveVerdicts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const given = moves.outputs(OPPONENT);
  const seams = moves.track({ surveyed: ({ owed }) => owed });
  const [correct] = run.check(given, source, [BC], { of: 'M' });

  /** The set that M seems to settle on: the target, or else that of its latest conjecture. */
  function limit(look: Look): Standard {
    if (correct(look)?.status === 'holds') return source;
    const latest = look.observer.unpadded(given.indexAt(Math.max(0, given.outputs.lengthAt(look.step) - 1)));
    return look.judge.keep(seams, latest, () => ({ reading: 'set', target: pad(latest, 0), unread: true }));
  }

  /** Where the final run of conjectures starts, and a number at which the one before errs. */
  function lastSeam(look: Look): { p: number; d: number } {
    const standard = limit(look);
    const evidence = evidenceOf(look, given, standard);
    const errorFrom = (first: number) => {
      for (const row of representatives(evidence, 'whole', first, evidence.length)) {
        const e = look.observer.unpadded(given.indexAt(row));
        const found = look.observer.memo(evidence, e, () => assess(look, standard, e));
        if (found.is === 'wrong') return found.at ?? 0;
      }
      return undefined;
    };
    const p = countWhile(evidence.length, (row) => errorFrom(row) !== undefined);
    return { p, d: p === 0 ? 0 : errorFrom(p - 1)! };
  }

  function waits(look: Look): Wait | undefined {
    const { p, d } = lastSeam(look);
    const needed = Math.max(2 * p + 3, d + 1);
    if (horizon(given.outputs.lengthAt(look.step)) < needed) {
      const stage = stageOfHorizon(needed);
      const text = `The last seam, at $h_{${p}}$, comes within reach near stage ${grouped(stage)}.`;
      return { text, until: outlasting(stage) };
    }
    const seam = seams.at(look.step)?.find((each) => each.p === p);
    return seam
      ? afterOthers(look, moves.outputs(), seam.index!, 'Passing seams were still served')
      : { text: `The conjectures have not yet listed enough for $h_{${p}}$ to show as the last seam.` };
  }

  // Sets that settle on a wrong one are enough for confidence.
  const settles: Monitor = (look) => monitor(BC, given, limit(look), { title: 'M: its sets settle' })(look);
  run.check(moves.outputs(), source, [CONFIDENT], { of: 'M′', assumes: [settles], waits });
  run.check(moves.outputs(), source, [PARTIAL], { of: 'M′', assumes: [correct], waits });
}
