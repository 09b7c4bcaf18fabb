import type { Examiner } from '../../core/learning/learner';
import type { Work } from '../../core/machine/computation';
import type { Sequence } from '../../core/machine/sequence';

/** An infinite way to go on from a string: its i-th further datum, from 0. */
export type Continuation = (i: number) => number;

/** The learner's guess after `depth` data of the continuation `side`. */
export interface Branch {
  side: 0 | 1;
  depth: number;
  input: Sequence;
  guess: number;
  /** Whether that differs from its guess at the fork. */
  isChange: boolean;
}

/**
 * Runs a learner down two continuations of one string, a datum at a time and the first one first, in search
 * of a change of guess. If none ever comes, one index serves both.
 */
export class Fork {
  private readonly tips: [Sequence, Sequence];
  private turn = 0;

  /** `guess` is the learner's on `stem`. */
  constructor(
    readonly stem: Sequence,
    readonly guess: number,
    private readonly continuations: readonly [Continuation, Continuation],
  ) {
    this.tips = [stem, stem];
  }

  /** The string that `next` is going to ask about. */
  get ahead(): Sequence {
    const side = this.turn % 2;
    return this.tips[side].append(this.continuations[side](this.turn >> 1));
  }

  /** Takes the learner's guess on `ahead`, for an adversary that asks in a way of its own. */
  told(guess: number): Branch {
    const [side, input] = [(this.turn % 2) as 0 | 1, this.ahead];
    this.tips[side] = input;
    return { side, depth: (this.turn++ >> 1) + 1, input, guess, isChange: guess !== this.guess };
  }

  /** Asks about one more datum, on the two sides in turn. */
  *next(learner: Examiner): Work<Branch> {
    return this.told(yield* learner.ask(this.ahead));
  }
}
