import type { Nat } from '../numbers';

/** Neighbouring numbers share one mask of so many bits. */
const BLOCK = 30;

/**
 * The length of agreement of two growing sets: the least number that is in just one of them so far.
 * Its record is unbounded exactly when the sets are equal in the limit.
 */
export class Agreement {
  record = 0;
  /** For the first number of each block, which of its numbers are differences. A big number is a block alone. */
  private readonly differences = new Map<Nat, number>();
  /** A min-heap of the blocks, some of which have healed. */
  private readonly heap: Nat[] = [];

  /** Call once for each side on which the number appears. */
  note(number: Nat): void {
    const bit = typeof number === 'number' ? number % BLOCK : 0;
    const x = typeof number === 'number' ? number - bit : number;
    const mask = this.differences.get(x);
    this.differences.set(x, (mask ?? 0) ^ (1 << bit));
    if (mask !== undefined) return;
    const { heap } = this;
    let i = heap.length;
    for (; i > 0 && heap[(i - 1) >> 1] > x; i = (i - 1) >> 1) heap[i] = heap[(i - 1) >> 1];
    heap[i] = x;
  }

  /** Without the cap, which is usually the stage, two empty sets would agree everywhere at once. */
  length(cap: number): number {
    const { heap } = this;
    while (heap.length > 0 && this.differences.get(heap[0]) === 0) this.dropLeast();
    if (heap.length === 0) return cap;
    const mask = this.differences.get(heap[0])!;
    return Math.min(cap, Number(heap[0]) + 31 - Math.clz32(mask & -mask));
  }

  /** Measures the length, and returns whether it is a new record. */
  improves(cap: number): boolean {
    const before = this.record;
    this.record = Math.max(before, this.length(cap));
    return this.record > before;
  }

  private dropLeast(): void {
    const { heap } = this;
    this.differences.delete(heap[0]);
    const x = heap.pop()!;
    let i = 0;
    for (let child = 1; child < heap.length; i = child, child = 2 * i + 1) {
      if (heap[child + 1] < heap[child]) child++;
      if (heap[child] >= x) break;
      heap[i] = heap[child];
    }
    if (heap.length > 0) heap[i] = x;
  }
}
