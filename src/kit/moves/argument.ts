import type { Argument as ArgumentOn, Claim, Observed, Passage } from '../../core/run/argument';
import type { Move, MovesOf } from './move';

type StepsOf<Source> = {
  [Step in Extract<MovesOf<Source>, Move<string, object, true>> as Step['name']]: Step['fields'];
};

/** A run of that construction, as in `RunOf<typeof learner, { order: string }>`. */
export type RunOf<Source, Values = object> = Observed<StepsOf<Source>, Values>;

/** The setting, claims and conclusion around that construction. */
export type Argument<Source, Values = object> = ArgumentOn<RunOf<Source, Values>>;

/** For a claim or a passage that several entries share. */
export type ClaimOn<Source, Values = object> = Claim<RunOf<Source, Values>>;
export type PassageOn<Source, Values = object> = Passage<RunOf<Source, Values>>;
