// All that a construction is given. None of it reaches the target, the charts or the verdicts.
import type { Ledger } from '../../core/machine/ledger';
import type { Await } from '../../core/machine/computation';
import type { Behaviour, Machine } from '../../core/machine/term';
import type { END_OF_STAGE, END_OF_TEXT } from './move';

/** An index, and the function or set that the construction writes for it. */
export type OwnIndex = Ledger & { index: number };

export interface Workspace {
  readonly machine: Machine;
  /** The stage under way. */
  stage(this: void): number;
  /**
   * The recursion theorem: an index whose function is whatever this construction goes on to `write`.
   * Anything may simulate it, the opponent included. Call again, with another name, for further fixed points.
   */
  ownIndex(this: void, name: string, behaviour?: Pick<Behaviour, 'about' | 'above' | 'reading'>): OwnIndex;
}

export type NextDatum = Generator<
  typeof END_OF_STAGE | typeof END_OF_TEXT | Await | number | void,
  number,
  void
>;

/** A text, datum by datum. Where a typed text ends, so does the run. */
export interface Text {
  /** The next datum, or `PAUSE`, in a new stage. */
  next(): NextDatum;
  /** The same, within the stage under way. */
  more(): NextDatum;
}

/** What a learner is given. One that asks for no more can also be run as a value, by `asLearner`. */
export interface OnText {
  readonly machine: Machine;
  readonly text: Text;
}

/** A number for each kind of query that a teacher answers. */
export type QueryCounts<Teacher> = Record<keyof Teacher, number>;

/** What a learner from queries is given. */
export interface InDialogue<Teacher> extends Workspace {
  readonly teacher: Teacher;
  /** The queries that it has asked so far. */
  readonly asked: Readonly<QueryCounts<Teacher>>;
}
