// Whether the sample is random for a member of the family, and which. The learner is told neither.
import { Variable, type Look } from '../../../kit/charts';
import { pair } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';
import { DAMNING } from '../lib/deficiency';
import { checkFit, latestOutput, NEVER_CERTIFIED } from '../lib/judging/check-fit';
import { assessFit, shelfFits } from '../lib/judging/fit';
import { hasFewStates, MOST_STATES, sameLaw } from '../lib/judging/pairing';
import { chain } from '../lib/laws';
import type { Law } from '../lib/measure';
import type { FollowedOnSample } from '../lib/sample';
import { costOf, MOST_MEMBERS, placeOfBias, type FamilyName, type learner } from './learner';

const MISFIT = `The output’s deficiency is above ${DAMNING}. On its own samples, that has a chance below $2^{-${DAMNING}}$.`;

/** The place, after the shelf, of the member in which a law ends. Null if there is none. */
function placeOfEnd(law: Law, family: FamilyName): number | null {
  for (const seen = new Set<Law>(); !seen.has(law); law = law.after(Number(law.odds.parts[1] > 0n)))
    seen.add(law);
  const chances = [0, 1].map((bit) => law.after(bit).odds.chance(1));
  // Only the fractions 0 and 1 have the denominator 1.
  if (chances.some(({ d }) => d === 1n) || !sameLaw(law.after(0), chain(chances))) return null;
  const [first, second] = chances.map(placeOfBias);
  if (family === 'coins') return chances[0].equals(chances[1]) ? first : null;
  return first + second === Infinity ? Infinity : pair(first, second);
}

export function giveVerdicts(moves: FollowedOnSample<typeof learner>, family: FamilyName): void {
  const { run, origin } = moves;
  const { law } = origin;
  const outputs = moves.outputs();
  const leastCost = new Variable<number>(run);
  moves.on({
    costs({ best }) {
      if (costOf(best) !== leastCost.at()) leastCost.set(costOf(best));
    },
    output({ worst }) {
      if (worst > DAMNING) run.find('randomness', 'unsettled', MISFIT);
      else run.find('randomness', 'provisional', NEVER_CERTIFIED);
    },
  });

  /** The place of a right member. Null if there is none, and undefined if that is not known. */
  function rightPlace(look: Look): number | null | undefined {
    const { right, open } = shelfFits(look, origin);
    if (right.length > 0) return right[0];
    if (!law || !hasFewStates(law)) return undefined;
    // A mixture's first bits can decide which of its parts it ends in.
    const now = origin.tape.head(look.step, MOST_STATES).reduce((state, bit) => state.after(bit), law);
    const place = look.judge.keep(now, family, () => placeOfEnd(now, family));
    if (place !== null) return look.observer.machine.shelfSize + place;
    return open.length > 0 ? undefined : null;
  }

  checkFit(moves, 'EX', {
    inClass(look) {
      const place = rightPlace(look);
      return place === undefined ? undefined : place !== null;
    },
    waits(look) {
      const place = rightPlace(look);
      if (typeof place !== 'number' || assessFit(look, origin, latestOutput(look, outputs)).is === 'right')
        return undefined;
      const where = place === Infinity ? 'far down the list' : `number ${grouped(place)}`;
      return {
        text:
          place < MOST_MEMBERS
            ? `A right member is ${where}, and the least cost is still ${leastCost.at(look.step)}.`
            : `A right member is ${where}, and a run examines ${MOST_MEMBERS}. Put it on the shelf.`,
      };
    },
  });
}
