import { GrowingSet, naturals, PAUSE, PeriodicSet } from '../../../kit/mathematics';
import type { Ledger, Nat, Opening, Term, Work } from '../../../kit/mathematics';
import { grouped, numeral, setName } from '../../../kit/words';
import { SortedNumbers } from './sorted-numbers';

const MOST_NAMED = 4;
const MOST_EXACT = 600;
/** One huge datum makes more holes than can be listed. */
const MOST_LISTED = 2_000_000;

/** The numbers that a text has not shown. All its past states share one log of the data. */
export class Unseen {
  private readonly data = new GrowingSet();
  private readonly sorted = new SortedNumbers();
  /** For a datum at one end of a stretch of consecutive data, the other end. By position in the log. */
  private readonly otherEnds: number[] = [];
  /** Where the stretch of the newest number begins, and how many unseen numbers lie below it. */
  private bound = 0;
  private count = 0;

  /** The numbers in order of arrival. */
  get log(): readonly number[] {
    return this.data.members;
  }

  /** The greatest datum, or −1. */
  get greatest(): number {
    return this.data.greatest;
  }

  get seen(): number {
    return this.data.size;
  }

  /** Whether x was among the first `seen` numbers to arrive. */
  shown(x: Nat, seen = this.seen): boolean {
    return this.data.had(x, seen);
  }

  arrivals(seen: number): number[] {
    return this.data.members.slice(0, seen);
  }

  /** Returns whether the datum is a new number. */
  see(x: number): boolean {
    if (x === PAUSE || this.shown(x)) return false;
    const { data, otherEnds, seen } = this;
    const [first, last] = [this.otherEnd(x - 1) ?? x, this.otherEnd(x + 1) ?? x];
    data.add(x);
    this.count = x - (seen - this.sorted.add(x));
    this.bound = first;
    otherEnds.push(x);
    otherEnds[data.positions.get(first)!] = last;
    otherEnds[data.positions.get(last)!] = first;
    return true;
  }

  /** The canonical program for ℕ without the unseen numbers below the newest number. */
  belowNewest(): Term {
    return this.without(this.bound, this.count);
  }

  /** The same below the greatest: the data, and everything above them. */
  belowGreatest(): Term {
    return this.without(this.otherEnd(this.greatest) ?? 0, this.greatest + 1 - this.seen);
  }

  /** The `count` numbers below `bound` that were unseen after `seen` arrivals: those unseen still, and those logged since. */
  holes(seen: number, bound: number, count: number): number[] {
    const { log } = this;
    const holes: number[] = [];
    for (let x = 0; x < bound; x++) {
      const end = this.otherEnd(x);
      if (end === undefined) holes.push(x);
      else x = end;
    }
    for (let i = seen; holes.length < count; i++) if (log[i] < bound) holes.push(log[i]);
    return holes;
  }

  private otherEnd(x: number): number | undefined {
    const position = this.data.positions.get(x);
    return position === undefined ? undefined : this.otherEnds[position];
  }

  private without(bound: number, count: number): Term {
    return count === 0 ? EVERYTHING : new Holed(this, this.seen, bound, count);
  }
}

const EVERYTHING = naturals();

/** ℕ without the `count` numbers below `bound` that a text had not shown after `seen` arrivals. The last is `bound` − 1. */
class Holed implements Term {
  constructor(
    private readonly text: Unseen,
    private readonly seen: number,
    private readonly bound: number,
    private readonly count: number,
  ) {}

  get key(): number {
    return (Math.imul(this.count, 0x9e3779b1) + this.bound) & 0x3fffffff;
  }

  get about() {
    return 'The canonical index of a cofinite set. It tests one number a step.';
  }

  get reading() {
    return 'set' as const;
  }

  /** Along one text the holes below a bound only shrink, so equally many are the same ones. */
  sameAs(other: Term): boolean {
    if (!(other instanceof Holed) || other.bound !== this.bound || other.count !== this.count) return false;
    if (other.text === this.text) return true;
    return this.text.arrivals(this.seen).every((x) => other.has(x));
  }

  name(): string {
    const { count, bound } = this;
    return count <= MOST_NAMED
      ? `ℕ − ${setName(this.holes())}`
      : `ℕ with ${grouped(count)} holes up to ${numeral(bound - 1)}`;
  }

  *compute(x: Nat): Work<Nat | undefined> {
    return this.has(x) ? 0 : undefined;
  }

  *enumerate(ledger: Ledger): Work {
    for (let x = 0; ; x++, yield) if (this.has(x)) ledger.write(x);
  }

  exact(): PeriodicSet | undefined {
    return this.count <= MOST_EXACT ? this.whole() : undefined;
  }

  opening(): Opening {
    return {
      bare: true,
      end: this.bound,
      at: (x) => (this.has(x) ? 0 : undefined),
      rest: PeriodicSet.ALL,
      log: this.text.log,
      logged: this.seen,
      whole: () => this.whole(),
    };
  }

  private whole(): PeriodicSet | undefined {
    return this.count <= MOST_LISTED ? new PeriodicSet([true], this.holes()) : undefined;
  }

  private has(x: Nat): boolean {
    return x >= this.bound || this.text.shown(x, this.seen);
  }

  private holes(): number[] {
    return this.text.holes(this.seen, this.bound, this.count);
  }
}
