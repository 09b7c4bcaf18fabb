// The search for a string on which the learner's guess is seen to be wrong.
import { Dovetail, listNumbered, upTo } from '../../../kit/mathematics';
import type { Examiner, Machine, Sequence, Work } from '../../../kit/mathematics';

const STEPS_A_ROUND = 2000;
/** In bytes: a place that a test has yet to see answered, in this pass and the next. */
const PLACE = 16;

interface Mistake {
  input: Sequence;
  guess: number;
  /** A place of the input at which the guess gives another value. */
  x: number;
}

/** Looks among the proper extensions of one string. Every extension has its turn, and some can be put forward. */
export class MistakeSearch {
  private readonly queue: Sequence[] = [];
  private readonly seen = new Set<Sequence>();
  private readonly dovetail = new Dovetail(() => this.test(this.queue.shift()!), STEPS_A_ROUND);
  private listed = 0;
  /** The bytes that the open tests keep. */
  private booked = 0;

  constructor(
    private readonly stem: Sequence,
    private readonly opponent: Examiner,
    private readonly machine: Machine,
  ) {}

  get examined(): number {
    return this.dovetail.rounds;
  }

  propose(input: Sequence): void {
    if (!this.seen.has(input)) this.queue.push(input);
    this.seen.add(input);
  }

  /** Admits the proposed strings and the next of the list, and gives all open tests more steps. */
  *advance(): Work<Mistake | undefined> {
    for (const { size } = this.seen; this.seen.size === size; yield)
      this.propose(this.stem.concat(listNumbered(this.listed++)));
    while (this.queue.length > 0) {
      const found = yield* this.dovetail.round();
      if (!found) continue;
      this.book(-this.booked);
      return found.value;
    }
    return undefined;
  }

  /** Ends without a result if the guess fits, and never ends if it only has holes. */
  private *test(input: Sequence): Work<Mistake | undefined> {
    const guess = yield* this.opponent.ask(input);
    for (let open = upTo(input.length).reverse(), steps = 16; open.length > 0; steps *= 2) {
      const silent = [];
      this.book(PLACE * open.length);
      for (const x of open) {
        const value = yield* this.machine.phi(guess, x, steps);
        if (value === undefined) silent.push(x);
        else if (value !== input.at(x)) return { input, guess, x };
      }
      this.book(-PLACE * open.length);
      open = silent;
    }
    return undefined;
  }

  private book(bytes: number): void {
    this.booked += bytes;
    this.machine.memory.book(bytes);
  }
}
