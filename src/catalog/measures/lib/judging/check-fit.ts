// Puts a learner of measures before the judge.
import type { Conjectures, Look, Run } from '../../../../kit/charts';
import { BC, EX, PARTIAL, type Background, type Wait } from '../../../../kit/verdicts';
import { hyp } from '../../../../kit/words';
import { assessFit, shelfFits } from './fit';
import type { Origin } from '../sample';

/** Measures are not compared place by place with anything, so `claim.assess` does all the judging. */
export const BY_CLAIM = { reading: 'function', target: undefined, unread: true } as const;

export function checkFit(
  run: Run,
  outputs: Conjectures,
  origin: Origin,
  title: 'EX' | 'partial',
  claim: Background = {},
): void {
  run.check(outputs, BY_CLAIM, [{ EX, BC, partial: PARTIAL }[title]], {
    title,
    assess: (look, e) => assessFit(look, origin, e),
    ...claim,
  });
}

export const latest = (look: Look, outputs: Conjectures): number =>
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
