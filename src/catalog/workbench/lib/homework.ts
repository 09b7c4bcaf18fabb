// What a homework is. The pages import this too, so it brings no entry with it.
import type { Problem, Spot } from '../../../kit/exercises';
import type { Fault } from '../../../kit/mathematics';

/** Values are as they are typed in the workbench. */
export interface Homework {
  title: string;
  /** Rich text. */
  task: string;
  domain: 'languages' | 'functions';
  class: string;
  aim: string;
  /** If left out, the workbench's own. */
  shelf?: string;
  starter: string;
  /** A blank text is the canonical one. A text with a repeating tail needs no target. */
  cases: { target: string; text: string }[];
  /** How many seeded runs follow the cases. */
  runs: number;
  model?: string;
  seed?: number;
}

/** For a file that names no number. Such files are released, so it must not change. */
export const USUAL_RUNS = 40;

/** Draws the runs where a homework has no seed of its own, as in a student's check. */
export const PRACTICE_SEED = 1;

export const studentsCopy = ({ model: _model, seed: _seed, ...open }: Homework): Homework => open;

export const TRY_ENTRIES = { languages: 'try-language-learner', functions: 'try-function-learner' };

/** The domain of an entry whose scenario can stand for a homework. */
export const domainOf = (entry: string): Homework['domain'] | undefined =>
  (['languages', 'functions'] as const).find(
    (domain) => TRY_ENTRIES[domain] === entry.toLowerCase().replace(/^break-/, 'try-'),
  );

/** What came of a submission on one run, or on all. */
export interface Remark {
  is: 'passed' | 'failed' | 'cannot tell';
  /** Rich text. */
  text: string;
  spot?: Spot;
  /** Where the program does not parse. */
  problem?: Problem;
  /** Where it went wrong when run. */
  fault?: Fault['site'];
}

export const PASSING = 'Passing means “passed these runs”, and is no proof.';
