import type { Limit } from '../trace/observer';

/** What every place gets at first. Only the places that need more are tried again, with the budget of the stage. */
export const QUICK: Limit = { steps: 300, effort: 3000 };

/** What a place gets up to stage 63. */
export const FIRST_STEPS = 64_000;

/** The cost of comparing one place by running a program, where reading it off a table costs 1. */
export const RUNNING = 30;

/** What the judge may spend at one stage. Scrutiny multiplies all of it. */
export interface Budget {
  /** For one slow place. */
  place: Limit;
  /** Effort for all the slow places of a hypothesis, and how much of that may bring no answer before the next places get less. */
  slow: number;
  fruitless: number;
  /** Comparisons of places, over all the hypotheses that one verdict needs. */
  comparisons: number;
}

/** It doubles whenever the run grows fourfold. `pace` says how many times as slow its hypotheses are by nature. */
export function budgetAt(stage: number, scrutiny: number, pace: number): Budget {
  let steps = FIRST_STEPS * scrutiny;
  for (let span = 64; span <= stage; span *= 4) steps *= 2;
  return {
    place: { steps: Math.ceil(steps * pace), effort: 8 * steps },
    slow: 64 * steps,
    fruitless: 2 * steps,
    comparisons: comparisonsAt(stage, scrutiny),
  };
}

/** What a slow place gets after so much effort has brought no answer. Places that loop never starve the later ones at once. */
export function shareOf({ place, fruitless }: Budget, wasted: number): Limit | undefined {
  if (wasted < fruitless && place.steps > QUICK.steps) return place;
  const part = 4 ** Math.floor(wasted / fruitless);
  const steps = Math.floor(place.steps / part);
  return steps > QUICK.steps ? { steps, effort: place.effort / part } : undefined;
}

export const comparisonsAt = (stage: number, scrutiny: number): number =>
  scrutiny * (16_000_000 + 70 * stage);
