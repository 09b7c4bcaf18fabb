// A learner as a construction and as a value: each from the other.
import type { Learner } from '../../core/learning/learner';
import type { Sequence } from '../../core/machine/sequence';
import type { Machine } from '../../core/machine/term';
import { conjecture, END_OF_STAGE, Move, OWN, step } from './move';
import type { Construction, FieldsOf } from './move';
import type { OnText } from './workspace';

/**
 * The construction must make exactly one conjecture of its own on each datum. Equal keys mean the same learner.
 * `start` runs it up to its first move or datum, so learners claim their fixed indices in the order of their starts.
 */
export function asLearner<Args extends unknown[]>(
  key: string,
  construction: (given: OnText, ...args: Args) => Construction,
  ...args: Args
): Learner {
  return {
    key,
    start(machine) {
      let latest: number | undefined;
      function* read() {
        if (latest === undefined) yield END_OF_STAGE;
        return latest!;
      }
      const moves = construction({ machine, text: { next: read, more: read } }, ...args);
      let first: ReturnType<typeof moves.next> | undefined = moves.next();
      return {
        *next(datum) {
          latest = datum;
          for (;;) {
            const next = first ?? moves.next();
            first = undefined;
            if (next.done) throw new Error(`The learner ${key} has ended without a conjecture.`);
            if (!(next.value instanceof Move)) yield next.value;
            else if (next.value.name === 'conjecture') {
              const { index, by } = next.value.fields as FieldsOf<typeof conjecture, 'conjecture'>;
              if (by === OWN) return index;
            }
          }
        },
      };
    },
  };
}

/** The guesses of two learners on some data. */
export type Team = (data: Sequence, machine: Machine) => readonly [number, number];

/** The datum at position n, the conjecture after it, and the one before, which is −1 at first. */
export interface DatumRead {
  n: number;
  datum: number;
  guess: number;
  last: number;
}

/** A learner reads the text, a datum a stage. Each is a step of the proof's line `name`. */
export function* readAlong<Name extends string>({ text, machine }: OnText, learner: Learner, name: Name) {
  const state = learner.start(machine);
  for (let n = 0, last = -1; ; n++) {
    const datum = yield* text.next();
    const guess = yield* state.next(datum);
    yield conjecture(guess);
    yield step<Name, DatumRead>(name, { n, datum, guess, last });
    last = guess;
  }
}
