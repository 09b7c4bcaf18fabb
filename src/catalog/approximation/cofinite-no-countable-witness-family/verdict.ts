import type { History, Look } from '../../../kit/charts';
import { cannotTell, unsettled, type Monitor, type Result } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import type { Duel } from '../lib/duel';
import type { Family } from './family';

/** The theorem's conclusion: no set of the family is a witness. `defeats` has the members of each that were omitted. */
export function viaFamily(duel: Duel, { size }: Family, defeats: History<number, number>): Monitor {
  function verdict(look: Look): Result {
    const { step, stage, trace } = look;
    const [course, later] = [duel.course(look), { until: Math.max(16, 2 * stage) }];
    if (course === 'early') return cannotTell('The duel’s case is still open.', later);
    if (course === 'stuck') return unsettled('The withheld column has not cleared, so no witness set helps.');
    const half = stage >> 1;
    let beaten = 0;
    while (defeats.changedAt(beaten, step) >= trace.firstStep(half)) beaten++;
    const since = `since stage ${grouped(half)}`;
    if (beaten === size) return unsettled(`Every set of the family has been defeated ${since}.`);
    return size === Infinity && beaten > 0
      ? unsettled(
          `Each $V_i$ with $i < ${beaten}$ has been defeated ${since}. The others wait for their turn.`,
        )
      : cannotTell(`$V_{${beaten}}$ has not been defeated ${since}. It waits for its turn.`, later);
  }
  return (look) => (look.step < 0 ? undefined : { title: 'N: a witness in the family', ...verdict(look) });
}
