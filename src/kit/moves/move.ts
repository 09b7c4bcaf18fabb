// What a construction yields, besides the machine steps that it spends.
import type { Await, Work } from '../../core/machine/computation';
import type { Sequence } from '../../core/machine/sequence';

/** Something that has happened in a construction. Charts, verdicts and the proof's lines all hear of it by its name. */
export class Move<
  Name extends string = string,
  Fields extends object = object,
  IsStep extends boolean = boolean,
> {
  constructor(
    readonly name: Name,
    readonly fields: Fields,
    /** Whether the cursor stops at it. */
    readonly isStep: IsStep,
  ) {}
}

/** The mathematics of an entry. Leave its type to be inferred, since that is what types its proof and charts. */
export type Construction<Result = unknown> = Generator<Move | Await | number | void, Result, void>;

const NO_FIELDS = {};

/**
 * The proof's line of that name is taken, which costs one machine step. The fields are kept and read
 * whenever the step is shown, so they must be numbers or values that no longer change.
 */
export const step = <Name extends string, Fields extends object = object>(
  name: Name,
  fields = NO_FIELDS as Fields,
): Move<Name, Fields, true> => new Move(name, fields, true);

/** A move that is no line of the proof. It costs nothing, belongs to the next step, and is not kept. */
export const aside = <Name extends string, Fields extends object = object>(
  name: Name,
  fields = NO_FIELDS as Fields,
): Move<Name, Fields, false> => new Move(name, fields, false);

/** Ends the stage, which must have had a step. It costs one machine step. */
export const END_OF_STAGE = aside('end of stage');

/** A wait that has let stages pass is over. It has ended its last stage itself, so an end that follows at once is dropped. */
export const ANSWERED = aside('answered');

export const END_OF_TEXT = aside('end of text');

/** The run's own learner, and a duel's opponent, as `by` and as keys in exports. */
export const [OWN, OPPONENT] = ['conjectures', 'opponent'];

/**
 * A learner outputs an index. An `idle` output only repeats the last because nothing is owed.
 * `datum` is the one that it answers, if that is not the newest.
 */
export const conjecture = (index: number, by = OWN, idle = false, datum?: number) =>
  aside('conjecture', { index, by, idle, datum });

/** The adversary's text grows by one datum. */
export const offer = (datum: number) => aside('offer', { datum });

/** The adversary's text is now this string, which may take data back. Use either this or `offer`. */
export const present = (text: Sequence) => aside('present', { text });

/** How far the adversary has got: rounds won, or the level of its text. */
export const reach = (level: number) => aside('reach', { level });

type Yielded<Source> = Source extends (...args: never) => infer Made
  ? Yielded<Made>
  : Source extends Generator<infer Item, unknown, never>
    ? Item
    : Source;

/** The moves of a construction, or of a union of them. */
export type MovesOf<Source> = Extract<Yielded<Source>, Move>;

/** The fields of the moves with that name. */
export type FieldsOf<Source, Name extends MovesOf<Source>['name']> = Extract<
  MovesOf<Source>,
  { name: Name }
>['fields'];

/** Runs a construction for its result alone. Its moves are dropped, and cost nothing. */
export function* quietly<Result>(construction: Construction<Result>): Work<Result> {
  for (;;) {
    const next = construction.next();
    if (next.done) return next.value;
    if (!(next.value instanceof Move)) yield next.value;
  }
}
