// Puts a learner of measures before the judge.
import type { Conjectures, Look } from '../../../../kit/charts';
import { EX, PARTIAL, type Background, type Wait } from '../../../../kit/verdicts';
import { hyp } from '../../../../kit/words';
import type { FollowedOnSample, Origin } from '../sample';
import { assessFit, shelfFits } from './fit';

/** Measures are not compared place by place with anything, so the background’s `assess` does all the judging. */
export const WITHOUT_TARGET = { reading: 'function', target: undefined, unread: true } as const;

export const NEVER_CERTIFIED = 'The [[code-length|code]] can reject a measure, and never certify one.';

export function checkFit(moves: FollowedOnSample, title: 'EX' | 'partial', background: Background): void {
  moves.run.check(moves.outputs(), WITHOUT_TARGET, [title === 'EX' ? EX : PARTIAL], {
    title,
    assess: (look, e) => assessFit(look, moves.origin, e),
    ...background,
  });
}

export const latestOutput = (look: Look, outputs: Conjectures): number =>
  outputs.indexAt(outputs.outputs.lengthAt(look.step) - 1);

/** What a learner of all measures waits for while it favours the index e. In a run it finds only those of the shelf. */
export function waitForShelf(look: Look, origin: Origin, e: number | undefined): Wait | undefined {
  if (!origin.surpriseAt || (e !== undefined && assessFit(look, origin, e).is !== 'wrong')) return undefined;
  const { right, open } = shelfFits(look, origin);
  if (right.length > 0) return { text: `${hyp(right[0])} is right, and has yet to outlast its rivals.` };
  return open.length > 0
    ? undefined
    : { text: 'Nothing on the shelf is right, and a run reaches little else. Add the target to it.' };
}
