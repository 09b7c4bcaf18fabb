import {
  aside,
  conjecture,
  END_OF_STAGE,
  Examiner,
  offer,
  OPPONENT,
  OWN,
  smn,
  step,
} from '../../../kit/mathematics';
import type { Learner, Machine, Nat, Sequence, Text, Work, Workspace } from '../../../kit/mathematics';
import { asDatum } from '../lib/answer';
import { asProgram, codeOf } from './learner';

/** The index of the program that computes φ_{r(k)}(x) from k and x. */
export const DIAGONALISER = 0;
const LAST_STAGE = 400;
/** The steps that each stage of waiting adds for one value. The allowance also grows with the place. */
const STEPS = 4000;

/** A learner M_k on the function φ_{r(k)} that is built against it. */
class Contest {
  /** r(k). */
  readonly plan: number;
  data: Sequence;
  guess: number | undefined;
  /** The stages spent on the next place. */
  private tries = 0;

  /** Its conjectures go under the name `by`. */
  constructor(
    private readonly machine: Machine,
    private readonly by: string,
    k: number,
    private readonly ask: (data: Sequence) => Work<number>,
  ) {
    this.plan = machine.claim(smn(DIAGONALISER, k));
    this.data = machine.empty;
  }

  /** The next value of φ_{r(k)}, if this stage's steps are enough for it. */
  *nextValue() {
    this.tries++;
    const value = yield* this.atNextPlace(this.plan);
    if (value !== undefined) return asDatum(value, 'The diagonaliser');
    yield aside('overdue', { by: this.by, x: this.data.length });
    return undefined;
  }

  /** Shows the learner one datum. Returns what its last guess had predicted, if that came in time. */
  *read(datum: number) {
    const { by, guess: last } = this;
    const x = this.data.length;
    const predicted = last === undefined ? undefined : yield* this.atNextPlace(last);
    this.data = this.data.append(datum);
    this.tries = 0;
    this.guess = yield* this.ask(this.data);
    yield conjecture(this.guess, by);
    yield aside('read', { by, x, datum, last, predicted, guess: this.guess });
    return predicted;
  }

  private atNextPlace(e: number): Work<Nat | undefined> {
    const x = this.data.length;
    return this.machine.phi(e, x, STEPS * (this.tries + x * x));
  }
}

/** Plays the diagonaliser against the fixed point e and against an ordinary learner. M_e reads `typed`, if given. */
export function* construction({ machine }: Workspace, e: number, opponent: Learner, typed?: Text) {
  const own = new Contest(machine, OWN, e, function* (data) {
    return Number(yield* machine.phi(e, codeOf(machine, data)));
  });
  // Asked directly, so that its errors and silences are reported with its name and its input.
  const examiner = new Examiner(opponent, machine);
  const k = machine.claim(asProgram(opponent));
  const ordinary = new Contest(machine, OPPONENT, k, (data) => examiner.ask(data));
  yield step('start', { e, plan: own.plan });
  yield END_OF_STAGE;

  for (let s = 1; s <= LAST_STAGE; s++, yield END_OF_STAGE) {
    const theirs = yield* ordinary.nextValue();
    if (theirs !== undefined) {
      const predicted = yield* ordinary.read(theirs);
      yield step('ordinary', { n: ordinary.data.length - 1, value: theirs, predicted });
    }

    const n = own.data.length;
    const value = yield* own.nextValue();
    if (value === undefined) {
      yield step('wait', { n });
      continue;
    }
    if (!typed) yield offer(value);
    yield* own.read(typed ? yield* typed.more() : value);
    const index = own.guess!;
    yield index === own.plan ? step('agree', { n, index }) : step('table', { index });
  }
  return `The two learners are followed for ${LAST_STAGE} stages.`;
}
