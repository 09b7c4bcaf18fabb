import { DistinctList } from '../distinct-list';
import type { Tally } from '../memory';
import { countWhile } from '../numbers';
import type { Nat } from '../numbers';
import type { Computation, Await } from './computation';

/** In bytes: a place with its time, a value, and what a big number takes more. */
const [ENTRY, VALUE, BIG] = [30, 10, 80];

/** A partial function that one computation writes down, place by place. As a set, it is the places written. */
export class Ledger {
  private readonly written = new DistinctList();
  readonly places: readonly Nat[] = this.written.items;
  /** Up to the last that is not 0, so a set has none. */
  private readonly values: Nat[] = [];
  private readonly times: number[] = [];
  writer!: Computation;

  constructor(private readonly memory?: Tally) {}

  /** The first value written at a place stays. Returns whether this one was the first. */
  write(x: Nat, value: Nat = 0): boolean {
    if (this.written.has(x)) return false;
    const { values, size } = this;
    const before = values.length;
    if (value !== 0) while (values.length <= size) values.push(values.length === size ? value : 0);
    const big = Number(typeof x === 'bigint') + Number(typeof value === 'bigint');
    this.memory?.book(ENTRY + VALUE * (values.length - before) + BIG * big);
    this.written.push(x);
    this.times.push(this.writer.process!.clock);
    return true;
  }

  /** What is written so far. Only the writer may ask: others must go through φ and pay. */
  at(x: Nat): Nat | undefined {
    const position = this.positionOf(x);
    return position < Infinity ? this.valueAt(position) : undefined;
  }

  valueAt(position: number): Nat {
    return position < this.values.length ? this.values[position] : 0;
  }

  get size(): number {
    return this.places.length;
  }

  positionOf(x: Nat): number {
    return this.written.positionOf(x);
  }

  timeOf(position: number): number {
    return position < this.times.length ? this.times[position] : Infinity;
  }

  sizeBy(time: number): number {
    const { times } = this;
    return this.timeOf(times.length - 1) <= time
      ? times.length
      : countWhile(times.length, (i) => times[i] <= time);
  }

  untilWritten(position: () => number, bound: number): Await {
    return { source: this.writer, bound, readyAt: () => this.timeOf(position()) };
  }
}

/** W_{e,s}: the first `size` numbers that an enumerator lists. */
export class Enumerated {
  constructor(
    private readonly ledger: Ledger,
    readonly size: number,
  ) {}

  has(x: Nat): boolean {
    return this.ledger.positionOf(x) < this.size;
  }

  /** The number listed i-th, from 0. */
  at(i: number): Nat {
    return this.ledger.places[i];
  }

  /** In order of listing, leaving out the first `skipped`. */
  members(skipped = 0): Nat[] {
    return this.ledger.places.slice(skipped, this.size);
  }
}
