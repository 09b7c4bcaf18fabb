import type { Look } from '../../../kit/charts';
import { bitsNumbered } from '../../../kit/mathematics';
import type { Assessment, Standard } from '../../../kit/verdicts';
import { bitsName } from '../lib/bits';
import { assessRealOf } from '../lib/judging/coin-of-real';
import { surelyWrong } from '../lib/judging/fit';
import { massSeen } from '../lib/judging/same-measure';
import { addTo } from '../lib/votes/electorate';
import type { majority, Voter } from './learner';

/** The voters, the heaviest first. Where padded copies vote alike, they are one. */
function blocsOf({ observer }: Look, voters: readonly Voter[], asPrinted: boolean): Voter[] {
  const blocs = new Map<number, bigint>();
  for (const [e, weight] of voters) addTo(blocs, asPrinted ? e : observer.unpadded(e), weight);
  return [...blocs].sort((a, b) => Number(b[1] - a[1]));
}

/** Whether no answer on the x-th string can reach a majority, even if all who are still silent join it. */
function isHung(look: Look, blocs: Voter[], whole: bigint, x: number): boolean {
  const parties = new Map<string, bigint>([['', 0n]]);
  let silent = 0n;
  for (const [e, weight] of blocs) {
    const { mass, flaw } = massSeen(look, e, x);
    if (mass) addTo(parties, mass.toFraction(), weight);
    else if (flaw!.is === 'open') silent += weight;
  }
  return [...parties.values()].every((weight) => 2n * (weight + silent) <= whole);
}

/** A majority measure is right if most of its voters are, and undefined where they are hung. Otherwise it is run. */
export function assessMajority(look: Look, source: Standard, measure: number): Assessment {
  const { args } = look.observer.machine.peek(measure)!;
  const [, voters, whole, asPrinted] = args as Parameters<typeof majority>;
  const blocs = blocsOf(look, voters, asPrinted);
  if (2n * blocs[0][1] > whole) return { ...assessRealOf(look, source, blocs[0][0]), effort: 0 };

  const weights = { right: 0n, open: 0n, wrong: 0n };
  let weakest: Assessment | undefined;
  for (const [e, weight] of asPrinted ? [] : blocs) {
    const found = assessRealOf(look, source, e);
    weights[found.is] += weight;
    if (found.is === 'right' && (!weakest || weakest.sure)) weakest = found;
    if (2n * weights.right > whole) return { ...weakest!, effort: 0 };
    if (2n * (weights.wrong + weights.open) >= whole) break;
  }

  const found = assessRealOf(look, source, measure);
  if (found.silentOn !== undefined && isHung(look, blocs, whole, found.silentOn))
    return surelyWrong(
      `reads a measure with no majority on the string ${bitsName(bitsNumbered(found.silentOn))}`,
    );
  // Wrong voters make a right majority only if they never err together, which no run can show.
  return found.is === 'right' && 2n * weights.wrong >= whole
    ? { ...found, is: 'open', sure: false, words: `${found.words}, though most of its voters err somewhere` }
    : found;
}
