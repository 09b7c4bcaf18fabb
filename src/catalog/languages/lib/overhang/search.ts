// The search behind Theorems 26, 29 and 31: for a conjecture that covers its data and something more.
import { range } from 'd3-array';
import { aside, conjecture, DoublingDovetail, Dovetail, present, step } from '../../../../kit/mathematics';
import type { Examiner, Machine, Sequence, Work } from '../../../../kit/mathematics';

/** A text for a large set, whose prefixes σ₀, σ₁, … also begin texts for smaller ones. */
export interface TextLadder {
  /** The data that σ_d adds to the prefix before it. */
  rung(d: number): number[];
  /** A member of the large set that the d-th smaller one lacks. */
  beyond(d: number): number;
  /** What else a conjecture on σ_d must be seen to contain. */
  within(d: number): number[];
  /** Whether its conjectures are resumed only when their age doubles. */
  doubles?: boolean;
}

/** The ladder first, first + 1, first + 2, …. */
export const countingFrom = (first: number): TextLadder => ({
  rung: (d) => [first + d],
  beyond: (d) => first + d + 1,
  within: (d) => range(first, first + d + 1),
});

export class OverhangSearch {
  readonly inputs: Sequence[] = [];
  readonly guesses: number[] = [];
  /** The round in which the conjecture on σ_d was seen to contain `beyond(d)`. */
  readonly reachedIn = new Map<number, number>();
  private readonly checks: Pick<Dovetail<true>, 'round'>;

  constructor(
    private readonly learner: Examiner,
    readonly ladder: TextLadder,
    private readonly machine: Machine,
  ) {
    this.checks = new (ladder.doubles ? DoublingDovetail : Dovetail)((d) => this.check(d));
  }

  /** Asks the learner about the next prefix σ_d, and returns d. Call it once before each round. */
  *climb(): Work<number> {
    const d = this.inputs.length;
    const input = (this.inputs.at(-1) ?? this.machine.empty).concat(this.ladder.rung(d));
    this.guesses.push(yield* this.learner.ask(input));
    this.inputs.push(input);
    return d;
  }

  /** Runs every conjecture a little further. Returns d if the one on σ_d is now seen to overhang. */
  *round(): Work<number | undefined> {
    return (yield* this.checks.round())?.candidate;
  }

  private *check(d: number): Work<true> {
    yield* this.machine.phi(this.guesses[d], this.ladder.beyond(d));
    this.reachedIn.set(d, this.guesses.length);
    for (const x of this.ladder.within(d)) yield* this.machine.phi(this.guesses[d], x);
    return true;
  }
}

/** How far a search has come: the prefixes asked about, the rounds run, and the d that was seen to overhang. */
export interface SearchState {
  search: OverhangSearch;
  asked: number;
  rounds: number;
  caught?: number;
}

/** One stage of the search in a duel, with the learner shown as `by`. Returns d if the conjecture on σ_d overhangs. */
export function* feedAndWatch(search: OverhangSearch, by: string) {
  const d = yield* search.climb();
  const guess = search.guesses[d];
  yield present(search.inputs[d]);
  yield conjecture(guess, by);
  yield aside<'searched', SearchState>('searched', { search, asked: d + 1, rounds: d });
  yield step('feed', { d, guess });

  const caught = yield* search.round();
  yield aside<'searched', SearchState>('searched', { search, asked: d + 1, rounds: d + 1, caught });
  return caught;
}
