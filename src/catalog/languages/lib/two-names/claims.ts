// Why the adversary of Theorems 22 and 23 defeats every partial learner.
import { grouped, plural, tex, thing, type ClaimOn, type Exhibit, type RunOf } from '../../../../kit/words';
import type { alternate, SetLength } from './adversary';

type Moves = typeof alternate;
type Seen = RunOf<Moves>;

/** The words for the two sets, and for their names. */
interface Wording {
  short: string;
  long: string;
  shortName: string;
  longName: string;
}

/** The wait that the run ends in, if it has taken the second half of the run. */
function longWait({ steps, end }: Seen, which: SetLength): Exhibit | undefined {
  const last = steps(which).at(-1);
  if (!last || last.arrived || last.stage < end.stage) return undefined;
  const since = (steps(which === 'short' ? 'long' : 'short').at(-1)?.stage ?? -1) + 1;
  if (2 * since >= end.stage) return undefined;
  return {
    step: last.step,
    lights: [thing.chart(0)],
    text: `$M$ has not said $${steps('start')[0][which]}$ since this wait began, at stage ${since}. Nor has $W_e$ grown since. The text has shown ${plural(last.shown, 'member')} in all.`,
  };
}

/** They use the entry's claim `two-names`, that no other number names either set. */
export const alternationClaims = ({
  short,
  long,
  shortName,
  longName,
}: Wording): Record<string, ClaimOn<Moves>> => ({
  'first-wait': {
    text: tex`If a wait for $${shortName}$ never ends, $M$ fails to learn ${short}.`,
    uses: ['two-names', 'fixed-point'],
    why: [
      tex`The construction is computable from $e$, so by the recursion theorem there is an $e$ for which $W_e$ is just what it lists. During this wait the data are exactly ${short}, and $W_e$ gains nothing. If the text pauses for ever, it is a text for that set.`,
      tex`Then $W_e$ is finite, so ${short} is finite, and differs from ${long}. Its only name is $${shortName}$, and $M$ never says that again.`,
    ],
    evidence: (seen) => longWait(seen, 'short'),
    holds: ({ steps }) => steps('short')[0] && steps('short').every(({ shown, size }) => shown === size),
  },
  'second-wait': {
    text: tex`If a wait for $${longName}$ never ends, $M$ fails to learn ${long}.`,
    uses: ['two-names'],
    why: [
      tex`The text goes through all of ${long}, and so is a text for it. Meanwhile $W_e$ gains nothing, so ${short} stays finite. Hence the only name of the target is $${longName}$, and $M$ never says that again.`,
    ],
    evidence: (seen) => longWait(seen, 'long'),
    holds: ({ steps }) => steps('long')[0] && steps('long').every(({ shown, size }) => shown > size),
  },
  'both-recur': {
    text: tex`If every wait ends, two names [[recurs|recur]] on a text for ${long}.`,
    why: [
      tex`Each round shows at least one new member of ${long}, in order, so the text is one for that set. In each round $M$ says both $${shortName}$ and $${longName}$.`,
      tex`$W_e$ is now infinite, so the two sets are equal, and both names are right. But a partial learner may output only one name infinitely often.`,
    ],
    evidence({ steps, end }) {
      const rounds = steps('catchUp');
      if (rounds.length < 2 || 2 * rounds.at(-1)!.stage < end.stage) return undefined;
      const [names] = steps('start');
      return {
        step: rounds.at(-1)!.step,
        lights: [thing.chart(0)],
        text: `${grouped(rounds.length)} rounds are complete. In each, $M$ has said both $${names.short}$ and $${names.long}$.`,
      };
    },
    holds: ({ steps }) =>
      steps('catchUp')[0] && steps('catchUp').every(({ size }, n, all) => size > (all[n - 1]?.size ?? 1)),
  },
});
