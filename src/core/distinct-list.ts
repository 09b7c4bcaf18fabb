import type { Nat } from './numbers';

/** A list this short is searched from its start. */
const MOST_SCANNED = 8;
const PRIME = 9_007_199_254_740_881n;
const NO_SLOTS = new Int32Array(0);

/** Runs of eight numbers stay side by side, which suits the processor's cache. */
function hashOf(number: Nat): number {
  // Big numbers often share their lowest bits, which are all that a map looks at.
  const x = typeof number === 'number' ? number : Number(number % PRIME);
  const mixed = Math.imul((x >>> 3) ^ Math.imul(x / 2 ** 32, 0x85ebca6b), 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) << 3) | (x & 7);
}

/** A growing list of different numbers, and where each stands. However sparse they are, it takes a third of a map's room. */
export class DistinctList {
  readonly items: Nat[] = [];
  /** A hash table of positions, each plus one. */
  private slots = NO_SLOTS;

  /** Infinity for a number that is not there. */
  positionOf(x: Nat): number {
    const position = this.slots === NO_SLOTS ? this.items.indexOf(x) : this.slots[this.slotOf(x)] - 1;
    return position < 0 ? Infinity : position;
  }

  has(x: Nat): boolean {
    return this.positionOf(x) < Infinity;
  }

  /** For a number that is not there. */
  push(x: Nat): void {
    const length = this.items.push(x);
    if (length <= MOST_SCANNED) return;
    if (3 * length <= 2 * this.slots.length) return this.enter(length - 1);
    this.slots = new Int32Array(Math.max(32, 2 * this.slots.length));
    for (let position = 0; position < length; position++) this.enter(position);
  }

  private enter(position: number): void {
    this.slots[this.slotOf(this.items[position])] = position + 1;
  }

  /** The number's slot, or the free one that it would get. */
  private slotOf(x: Nat): number {
    const { slots, items } = this;
    const mask = slots.length - 1;
    let slot = hashOf(x) & mask;
    // Leaps of 9, 18, 27, … come to every slot, and soon leave a full run.
    for (let leap = 9; slots[slot] > 0 && items[slots[slot] - 1] !== x; leap += 9)
      slot = (slot + leap) & mask;
    return slot;
  }
}
