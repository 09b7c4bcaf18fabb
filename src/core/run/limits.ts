export const MOST_STAGES = 10_000_000;

/** The most that the judge's budgets can be multiplied by. */
export const MOST_SCRUTINY = 1024;

/** In characters, for one value of a scenario. */
export const LONGEST_VALUE = 1_000_000;
