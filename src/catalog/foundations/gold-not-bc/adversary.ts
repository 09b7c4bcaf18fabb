import { Examiner, PAUSE } from '../../../kit/mathematics';
import type { Learner, Machine, Sequence, Work } from '../../../kit/mathematics';

/** One datum and the conjecture on it. The content of `input` is {0, …, next − 1}. */
export interface Turn {
  readonly input: Sequence;
  readonly guess: number;
  readonly next: number;
  /** The conjecture has not been seen to contain `next`. */
  readonly omits: boolean;
  /** How many turns in a row, up to this one, have contained `next`. */
  readonly overshoots: number;
  readonly before?: Turn;
}

/** Builds a text on which the learner errs infinitely often, with step-bounded answers in place of K. */
export class GoldAdversary {
  private last: Turn | undefined;
  /** The turns of the present text that rest on a provisional "no". */
  private readonly omissions: Turn[] = [];
  private readonly learner: Examiner;

  constructor(
    learner: Learner,
    private readonly machine: Machine,
  ) {
    this.learner = new Examiner(learner, machine);
  }

  get oldestOmission(): Turn | undefined {
    return this.omissions[0];
  }

  *extend(steps: number): Work<Turn> {
    const before = this.last;
    const datum = !before ? 0 : before.omits ? before.next : PAUSE;
    const next = datum === PAUSE ? before!.next : datum + 1;
    const input = (before?.input ?? this.machine.empty).append(datum);
    const guess = yield* this.learner.ask(input);
    const omits = (yield* this.machine.phi(guess, next, steps)) === undefined;
    return this.settle({ input, guess, next, omits, before });
  }

  /** Goes back to the first omission that `steps` steps disprove, if there is one. */
  *retract(steps: number): Work<Turn | undefined> {
    for (const [k, turn] of this.omissions.entries()) {
      if ((yield* this.machine.phi(turn.guess, turn.next, steps)) === undefined) continue;
      this.omissions.length = k;
      return this.settle({ ...turn, omits: false });
    }
    return undefined;
  }

  private settle(turn: Omit<Turn, 'overshoots'>): Turn {
    this.last = { ...turn, overshoots: turn.omits ? 0 : 1 + (turn.before?.overshoots ?? 0) };
    if (turn.omits) this.omissions.push(this.last);
    return this.last;
  }
}
