import { DistinctList } from '../distinct-list';
import type { Tally } from '../memory';
import { countWhile } from '../numbers';
import type { Nat } from '../numbers';
import type { Computation, Await } from './computation';
import type { Sequence } from './sequence';

/** In bytes: a place with its time, a value, and what a big number takes more. */
const [ENTRY, VALUE, BIG] = [30, 10, 80];

/** A partial function that one computation writes down, place by place. As a set, it is the places written. */
export class Ledger {
  private readonly written = new DistinctList();
  /** Up to the last that is not 0, so a set has none. */
  private readonly values: Nat[] = [];
  private readonly times: number[] = [];
  /** The values at the first places, if they were written at once, and when. The lists above hold what came after them. */
  private opening: Sequence | undefined;
  private opened = 0;
  private openedAt = 0;
  writer!: Computation;

  constructor(private readonly memory?: Tally) {}

  /** Writes σ at the places below |σ|, without copying it. Nothing may have been written before. */
  startWith(sigma: Sequence): void {
    [this.opening, this.opened, this.openedAt] = [sigma, sigma.length, this.writer.process!.clock];
  }

  /** The first value written at a place stays. Returns whether this one was the first. */
  write(x: Nat, value: Nat = 0): boolean {
    if (x < this.opened || this.written.has(x)) return false;
    const { values } = this;
    const size = this.times.length;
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

  placeAt(position: number): Nat {
    return position < this.opened ? position : this.written.items[position - this.opened];
  }

  valueAt(position: number): Nat {
    const later = position - this.opened;
    return later < 0 ? this.opening!.at(position) : later < this.values.length ? this.values[later] : 0;
  }

  get size(): number {
    return this.opened + this.times.length;
  }

  positionOf(x: Nat): number {
    return x < this.opened ? Number(x) : this.opened + this.written.positionOf(x);
  }

  timeOf(position: number): number {
    const later = position - this.opened;
    return later < 0 ? this.openedAt : later < this.times.length ? this.times[later] : Infinity;
  }

  sizeBy(time: number): number {
    const { size } = this;
    return this.timeOf(size - 1) <= time ? size : countWhile(size, (i) => this.timeOf(i) <= time);
  }

  untilWritten(position: () => number, bound: number, about?: Await['about']): Await {
    return { source: this.writer, bound, readyAt: () => this.timeOf(position()), about };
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
    return this.ledger.placeAt(i);
  }

  /** In order of listing, leaving out the first `skipped`. */
  members(skipped = 0): Nat[] {
    const members = [];
    for (let i = skipped; i < this.size; i++) members.push(this.at(i));
    return members;
  }
}
