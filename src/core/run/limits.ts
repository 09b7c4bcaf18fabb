export const MOST_STAGES = 10_000_000;

/** The most that the judge's budgets can be multiplied by. */
export const MOST_SCRUTINY = 1024;

/** The most that a stage's budget can be multiplied by. */
export const MOST_BUDGET = 2 ** 20;

/** How far to run, and with what budgets. A link holds all of it. */
export interface Extent {
  stages?: number;
  at?: { stage: number };
  scrutiny?: number;
  budget?: number;
}

/** The number of stages wanted: those asked for, or else the `usual` ones, and enough to reach the cursor. */
export const goalOf = ({ stages, at }: Extent, usual: number): number =>
  Math.min(MOST_STAGES, Math.max(stages ?? usual, at && at.stage > 0 ? at.stage + 1 : 0));

/** In characters, for one value of a scenario. */
export const LONGEST_VALUE = 1_000_000;
