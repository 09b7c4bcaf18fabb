import { datumName } from '../machine/sequence';
import { listed } from '../notation';
import type { Nat } from '../numbers';
import { shortestCycle } from './periodic-set';

/** An opening, then a block repeated for ever. Equal sequences have equal parts. */
export class PeriodicSequence {
  static readonly ZEROS = new PeriodicSequence([], [0]);
  readonly opening: readonly number[];
  readonly cycle: readonly number[];

  constructor(opening: readonly number[], cycle: readonly number[]) {
    const block = shortestCycle(cycle);
    const rotated = (by: number) =>
      block[(((by - opening.length) % block.length) + block.length) % block.length];
    let length = opening.length;
    while (length > 0 && opening[length - 1] === rotated(length - 1)) length--;
    this.opening = opening.slice(0, length);
    this.cycle = block.map((_, i) => rotated(length + i));
  }

  get key(): string {
    return `${this.opening}(${this.cycle})`;
  }

  at(x: Nat): number {
    const { opening, cycle } = this;
    if (x < opening.length) return opening[Number(x)];
    if (typeof x === 'number') return cycle[(x - opening.length) % cycle.length];
    return cycle[Number((x - BigInt(opening.length)) % BigInt(cycle.length))];
  }

  /** The same from the end of `values` on. */
  startingWith(values: readonly number[]): PeriodicSequence {
    const opening = [...values, ...this.opening.slice(values.length)];
    return new PeriodicSequence(
      opening,
      this.cycle.map((_, i) => this.at(opening.length + i)),
    );
  }

  equals(other: PeriodicSequence): boolean {
    return this.key === other.key;
  }

  name(): string {
    const spelled = (items: readonly number[]) => listed(items.length, (i) => datumName(items[i]), 8, ' ');
    const block = spelled(this.cycle);
    return `${spelled(this.opening)} ${this.cycle.length > 1 ? `(${block})` : block}^∞`.trim();
  }
}
