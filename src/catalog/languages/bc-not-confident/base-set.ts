import type { Work, Workspace } from '../../../kit/mathematics';

/** The set A of proof 2, and W_e of proof 1, is the first program on the shelf. */
export const BASE = 0;

/** The steps that a stage gives each question "is x in the set?". */
const STEPS_PER_QUESTION = 20;

/** A stage asks about the numbers below this. */
export const horizonAt = (stage: number): number => 16 + stage;

/** Asks again about the numbers that are not yet among `members`. Adds those that have turned up, and returns them. */
export function* findMembers({ machine, stage }: Workspace, members: Set<number>): Work<number[]> {
  const steps = STEPS_PER_QUESTION * (stage() + 1);
  const found = [];
  for (let x = 0; x < horizonAt(stage()); x++)
    if (!members.has(x) && (yield* machine.phi(BASE, x, steps)) !== undefined) found.push(x);
  for (const x of found) members.add(x);
  return found;
}
