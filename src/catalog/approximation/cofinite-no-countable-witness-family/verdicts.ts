import { History, type Followed, type Look } from '../../../kit/charts';
import { cannotTell, unsettled, type Monitor, type Result } from '../../../kit/verdicts';
import { grouped, plural, tex } from '../../../kit/words';
import type { RoundCases, RoundsJudge } from '../lib/duels/verdicts';
import type { adversary, WitnessFamily } from './adversary';

export const CASES: RoundCases = {
  stuck: ([w], since) =>
    tex`One search has gone on since stage ${since}. If it fails, $M$ is wrong at $${w}$ for ever on $\mathbb N - \{${w}\}$.`,
  endless: (rounds) =>
    tex`${plural(rounds, 'search has', 'searches have')} succeeded. If all do, this text for $\mathbb N$ has no witness set in the family.`,
};

/** The theorem's conclusion: no set of the family is a witness. */
export function viaFamily(
  duel: Followed<typeof adversary>,
  judge: RoundsJudge,
  { size }: WitnessFamily,
): Monitor {
  const defeats = new History<number, number>(duel.run);
  duel.on({ defeat: ({ i, w }) => defeats.set(i, w) });
  function verdict(look: Look): Result {
    const { step, stage, trace } = look;
    const course = judge.course(look);
    const later = { until: Math.max(16, 2 * stage) };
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
  return (look) => (look.step < 0 ? undefined : { title: 'M: a witness in the family', ...verdict(look) });
}
