import { countWhile } from '../numbers';
import type { Nat } from '../numbers';
import { GrowingSet, rehashed } from './growing-set';
import type { SetLog } from './growing-set';

/** Finds the least of some numbers. One that no longer counts is dropped only when it comes to the top. */
class Heap {
  private readonly items: number[] = [];

  push(item: number): void {
    const { items } = this;
    let i = items.length;
    for (; i > 0 && item < items[(i - 1) >> 1]; i = (i - 1) >> 1) items[i] = items[(i - 1) >> 1];
    items[i] = item;
  }

  least(counts: (item: number) => boolean): number | undefined {
    const { items } = this;
    while (items.length > 0 && !counts(items[0])) {
      const item = items.pop()!;
      let i = 0;
      for (let child = 1; child < items.length; i = child, child = 2 * i + 1) {
        if (items[child + 1] < items[child]) child++;
        if (item <= items[child]) break;
        items[i] = items[child];
      }
      if (items.length > 0) items[i] = item;
    }
    return items.at(0);
  }
}

/** A set that may also shrink. All its past states share one log. */
export class ChangingSet implements SetLog {
  readonly turns: number[] = [];
  size = 0;
  hash = 0;
  counted = 0;
  private readonly arrived = new GrowingSet();
  /** All that is needed only once a number has left. `times` are the places of each number in `turns`. */
  private shrunk:
    { times: Map<Nat, number[]>; lows: Heap; highs: Heap; gaps: Heap; from: number } | undefined;
  private ordered = new Float64Array(0);

  get members(): readonly number[] {
    return this.arrived.members;
  }

  get least(): number {
    return this.shrunk ? (this.shrunk.lows.least((x) => this.has(x)) ?? Infinity) : this.arrived.least;
  }

  get greatest(): number {
    return this.shrunk ? 0 - (this.shrunk.highs.least((x) => this.has(0 - x)) ?? 1) : this.arrived.greatest;
  }

  get intact(): number {
    return this.shrunk?.gaps.least((position) => !this.has(this.members[position])) ?? this.members.length;
  }

  /** A fresh log would be far shorter, or would let the judge see that a set which has since doubled copies the data. */
  get isWorn(): boolean {
    const { size, shrunk } = this;
    return shrunk !== undefined && (this.turns.length > 2 * size + 256 || size > 2 * shrunk.from + 32);
  }

  /** Every number that has ever arrived. */
  ascending(): Float64Array {
    if (this.ordered.length < this.members.length) this.ordered = Float64Array.from(this.members).sort();
    return this.ordered;
  }

  has(x: Nat): boolean {
    return this.arrived.has(x) && (this.shrunk?.times.get(x)?.length ?? 0) % 2 === 0;
  }

  had(x: Nat, arrivals: number, turns: number): boolean {
    if (!this.arrived.had(x, arrivals)) return false;
    const times = turns > 0 ? this.shrunk!.times.get(x) : undefined;
    return !times || countWhile(times.length, (i) => times[i] < turns) % 2 === 0;
  }

  /** For a number that is not in the set. */
  add(x: number): void {
    if (!this.arrived.add(x)) this.turn(x);
    this.size++;
    this.hash = rehashed(this.hash, x);
    if (this.shrunk) this.rank(x);
  }

  /** For one that is. */
  remove(x: number): void {
    if (!this.shrunk) {
      this.shrunk = {
        times: new Map(),
        lows: new Heap(),
        highs: new Heap(),
        gaps: new Heap(),
        from: this.size,
      };
      for (const member of this.members) this.rank(member);
    }
    this.turn(x);
    this.size--;
    this.hash = rehashed(this.hash, x, -1);
    this.shrunk.gaps.push(this.arrived.positions.get(x)!);
  }

  private rank(x: number): void {
    this.shrunk!.lows.push(x);
    this.shrunk!.highs.push(0 - x);
  }

  private turn(x: number): void {
    const { times } = this.shrunk!;
    const time = this.turns.push(x) - 1;
    if (!times.get(x)?.push(time)) times.set(x, [time]);
  }
}
