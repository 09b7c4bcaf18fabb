import type { Work, Workspace } from '../../../kit/mathematics';
import { trapAdversary, type Sprung, type TrapPlan } from '../lib/halting-trap/adversary';
import { STEPS_PER_STAGE } from '../lib/halting-trap/construction';
import { inColumns } from './columns';

/** The least member of the small set above x. */
export function memberAbove(x: number, { e, d }: Sprung): number {
  let next = x + 1;
  while (!inColumns(next, e, d)) next++;
  return next;
}

/**
 * The trap. A free conjecture that overhangs overshoots only if it covers the small set, so each later stage asks it
 * about one more member.
 */
export function adversary(workspace: Workspace, plan: TrapPlan, isFree: boolean) {
  const { machine, stage } = workspace;
  /** The conjecture has been seen to have the small set up to here. */
  let covered = -1;
  function* coverMore(sprung: Sprung): Work<number> {
    const x = memberAbove(covered, sprung);
    if ((yield* machine.phi(sprung.guess, x, 4 * STEPS_PER_STAGE * (stage() + 1))) !== undefined) covered = x;
    return memberAbove(covered, sprung);
  }
  return trapAdversary(workspace, plan, isFree ? coverMore : undefined);
}
