import type { Position } from '../trace/trace';

/** All that decides a run. */
export interface Scenario {
  entry: string;
  /** Left out for the default. */
  preset?: string;
  /** The values that differ from the preset's, as typed. */
  values?: Record<string, string>;
}

/** A scenario at one step. */
export interface Spot extends Scenario {
  at?: Position;
  /** A second run on the same cursor. */
  versus?: Scenario;
  /** The chart that is shown large. */
  chart?: number;
}
